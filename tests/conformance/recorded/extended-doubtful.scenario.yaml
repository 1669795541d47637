scenario: sumOf a text
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select lines.sumOf(l => l.sku) from Sale;
rejected: true
---
scenario: average of a text
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select lines.average(l => l.sku) from Sale;
rejected: true
---
scenario: sumOf events without a lambda
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select lines.sumOf() from Sale;
rejected: true
---
scenario: max of events without a lambda
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select lines.max() from Sale;
rejected: true
---
scenario: orderBy on events without a lambda
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select lines.orderBy() from Sale;
rejected: true
---
scenario: minBy without a lambda
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.minBy() from Sale;
rejected: true
---
scenario: where without a lambda
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.where(true) from Sale;
rejected: true
---
scenario: take a text
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.take('a') from Sale;
rejected: true
---
scenario: take a lambda
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.take(v => 1) from Sale;
rejected: true
---
scenario: a lambda with four parameters
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.where((a, b, c, d) => true) from Sale;
rejected: true
---
scenario: a lambda repeats an outer parameter
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.where(v => xs.anyOf(v => v > 1)) from Sale;
rejected: true
---
scenario: 'a lambda''s unknown property'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select lines.where(l => l.nope > 1) from Sale;
rejected: true
---
scenario: an unknown method on a collection
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.nope() from Sale;
rejected: true
---
scenario: a union of numbers and texts
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.union({'a'}) from Sale;
rejected: true
---
scenario: a union of numbers and events
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.union(lines) from Sale;
rejected: true
---
scenario: except a number
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.except(1) from Sale;
rejected: true
---
scenario: toMap with one lambda
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select lines.toMap(l => l.sku) from Sale;
rejected: true
---
scenario: a fold with one parameter
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.aggregate(0, v => v) from Sale;
rejected: true
---
scenario: a fold that widens
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select lines.aggregate(0d, (a, l) => a + l.qty) as v from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}], xs: [2, 1], ts: 1769850123456, one: {sku: u, qty: 1}}, expect: {out: {insert: [{v: 2.0}]}}}
---
scenario: a lambda outside a method
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select Math.abs(v => v) from Sale;
rejected: true
---
scenario: a method after a number
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.countOf().where(v => true) from Sale;
rejected: true
---
scenario: anyOf a number
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.anyOf(v => v + 1) from Sale;
rejected: true
---
scenario: mostFrequent of events without a lambda
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select lines.mostFrequent() as v from Sale;
rejected: true
---
scenario: reverse with an argument
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select xs.reverse(1) from Sale;
rejected: true
---
scenario: a lambda on a text
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select id.where(c => true) from Sale;
rejected: true
---
scenario: a date method on a text
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select id.getYear() from Sale;
rejected: true
---
scenario: a date method on an int
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select n.getYear() from Sale;
rejected: true
---
scenario: a date method on a double
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select amount.plus(1 day) from Sale;
rejected: true
---
scenario: plus a text
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.plus('a') from Sale;
rejected: true
---
scenario: plus a double
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.plus(1.5) as v from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}], xs: [2, 1], ts: 1769850123456, one: {sku: u, qty: 1}}, expect: {out: {insert: [{v: 1769850123457}]}}}
---
scenario: withDate with two arguments
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.withDate(2020, 1) from Sale;
rejected: true
---
scenario: withTime with a text
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.withTime('a', 0, 0, 0) from Sale;
rejected: true
---
scenario: set a field that is no constant
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.set(id, 1) from Sale;
rejected: true
---
scenario: format with a number
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.format(1) from Sale;
rejected: true
---
scenario: a bad format
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.format('qq') as v from Sale;
rejected: true
---
scenario: between with one argument
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.between(1) from Sale;
rejected: true
---
scenario: between texts
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.between('a', 'b') from Sale;
rejected: true
---
scenario: before an event without timestamps
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.before(s) from Sale as s;
rejected: true
---
scenario: an event without timestamps is compared
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select s.before(ts) from Sale as s;
rejected: true
---
scenario: a getter after a getter
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.getYear().getYear() from Sale;
rejected: true
---
scenario: a method after format
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.format('yyyy').length() as v from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}], xs: [2, 1], ts: 1769850123456, one: {sku: u, qty: 1}}, expect: {out: {insert: [{v: 4}]}}}
---
scenario: fields in any case and number
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.get('YEAR') as a, ts.get('hours') as b, ts.get('min') as c, ts.get('sec') as d, ts.get('millisecond') as e, ts.get('Days') as f from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}], xs: [2, 1], ts: 1769850123456, one: {sku: u, qty: 1}}, expect: {out: {insert: [{a: 2026, b: 9, c: 2, d: 3, e: 456, f: 31}]}}}
---
scenario: methods in any case
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select ts.GETYEAR() as a, xs.SUMOF() as b from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}], xs: [2, 1], ts: 1769850123456, one: {sku: u, qty: 1}}, expect: {out: {insert: [{a: 2026, b: 3}]}}}
---
scenario: a start that is a text
epl: |
  create schema Span(s string) starttimestamp s;
  @name('out') select * from Span;
rejected: true
---
scenario: a start that is an int
epl: |
  create schema Span(s int) starttimestamp s;
  @name('out') select * from Span;
rejected: true
---
scenario: an unknown start
epl: |
  create schema Span(s long) starttimestamp t;
  @name('out') select * from Span;
rejected: true
---
scenario: an unknown parent
epl: |
  create schema Kid(a int) inherits Nope;
  @name('out') select * from Kid;
rejected: true
---
scenario: an unknown model
epl: |
  create schema Kid(a int) copyfrom Nope;
  @name('out') select * from Kid;
rejected: true
---
scenario: a subtype repeats a property
epl: |
  create schema Close(shop string);
  create schema Kid(shop string) inherits Close;
  @name('out') select * from Kid;
observe: [out]
steps:
- {send: Close, event: {shop: x}}
---
scenario: 'a copy changes a property''s type'
epl: |
  create schema Close(shop string);
  create schema Kid(shop int) copyfrom Close;
  @name('out') select * from Kid;
rejected: true
---
scenario: two parents disagree
epl: |
  create schema Close(shop string);
  create schema P(shop int);
  create schema Kid() inherits Close, P;
  @name('out') select * from Kid;
observe: [out]
steps:
- {send: Close, event: {shop: x}}
---
scenario: 'a variant''s property that one type lacks'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  create schema Close(shop string);
  create variant schema V as Sale, Close;
  @name('out') select id from V;
rejected: true
---
scenario: columns into a variant
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  create schema Close(shop string);
  create variant schema V as Sale, Close;
  insert into V select shop from Close;
  @name('out') select * from V;
rejected: true
---
scenario: columns into any variant
epl: |
  create schema Close(shop string);
  create variant schema V as *;
  insert into V select shop, 1 as k from Close;
  @name('out') select shop, k from V;
observe: [out]
steps:
- {send: Close, event: {shop: x}, expect: {out: {insert: [{shop: x, k: 1}]}}}
---
scenario: a star on a variant
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  create schema Close(shop string);
  create variant schema V as Sale, Close;
  insert into V select * from Close;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}], xs: [2, 1], ts: 1769850123456, one: {sku: u, qty: 1}}}
- {send: Close, event: {shop: x}, expect: {out: {insert: [{shop: x}]}}}
---
scenario: a star on any variant
epl: |
  create schema Close(shop string);
  create variant schema V as *;
  insert into V select * from Close;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Close, event: {shop: x}, expect: {out: {insert: [{}]}}}
---
scenario: a variant of differing numbers
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  create schema P(n double);
  create variant schema V as Sale, P;
  insert into V select * from Sale;
  @name('out') select n from V;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}], xs: [2, 1], ts: 1769850123456, one: {sku: u, qty: 1}}, expect: {out: {insert: [{'n': 1.0}]}}}
---
scenario: any variant in arithmetic
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  create variant schema V as *;
  insert into V select * from Sale;
  @name('out') select n + 1 as k from V;
rejected: true
---
scenario: an update of an unknown type
epl: |
  create schema Close(shop string);
  update istream Nope set a = 1;
  @name('out') select * from Close;
rejected: true
---
scenario: an update with the wrong type
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  create schema Close(shop string);
  update istream Sale set n = 'a';
  @name('out') select * from Close;
rejected: true
---
scenario: an update with an aggregate in where
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  create schema Close(shop string);
  update istream Sale set n = 1 where count(*) > 1;
  @name('out') select * from Close;
rejected: true
---
scenario: an update of a nested property
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  update istream Sale set one.qty = 5;
  @name('out') select one.qty as q from Sale;
rejected: true
---
scenario: an update of a table
epl: |
  create schema Close(shop string);
  create table T(k string primary key, v int);
  update istream T set v = 1;
  @name('out') select * from Close;
rejected: true
---
scenario: an update with prior
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  update istream Sale set n = prior(1, n);
  @name('out') select n from Sale;
rejected: true
---
scenario: an update with a subquery without a window
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  create schema Close(shop string);
  update istream Sale set shop = (select shop from Close);
  @name('out') select shop from Sale;
rejected: true
---
scenario: an unknown contained property
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select * from Sale[nope];
rejected: true
---
scenario: contained numbers
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select * from Sale[xs];
rejected: true
---
scenario: a contained select with an aggregate
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select * from Sale[select sum(qty) as q from lines];
rejected: true
---
scenario: a contained where with prev
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select * from Sale[lines where prev(1, qty) > 1];
rejected: true
---
scenario: 'a parent''s property after unpacking'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select id from Sale[lines];
rejected: true
---
scenario: a contained select repeats a name
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select * from Sale[select id, sku as id from lines];
rejected: true
---
scenario: a contained select of an expression without a name
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select * from Sale[select qty * 2 from lines];
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}], xs: [2, 1], ts: 1769850123456, one: {sku: u, qty: 1}}, expect: {out: {insert: [{'qty*2': 4}]}}}
---
scenario: a rollup in where
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select count(*) from Sale where grouping(shop) = 1 group by rollup(shop);
rejected: true
---
scenario: a rollup with a column that is no key
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select id, count(*) from Sale group by rollup(shop);
rejected: true
---
scenario: a rollup repeats a key
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select shop, count(*) as c from Sale group by rollup(shop, shop);
rejected: true
---
scenario: only the empty grouping set
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select count(*) as c from Sale group by grouping sets(());
rejected: true
---
scenario: a rollup with a local group
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select shop, sum(n, group_by: id) as c from Sale group by rollup(shop);
rejected: true
---
scenario: a rollup of a constant
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select count(*) as c from Sale group by rollup(1);
rejected: true
---
scenario: a rollup ordered by another property
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select shop, count(*) from Sale group by rollup(shop) order by id;
rejected: true
---
scenario: a local group into a table
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  create schema Close(shop string);
  create table T(t sum(int));
  into table T select sum(n, group_by: shop) as t from Sale;
  @name('out') select * from Close;
rejected: true
---
scenario: a local group in a row pattern
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select * from Sale match_recognize (measures sum(A.n, group_by: A.shop) as t pattern (A+));
rejected: true
---
scenario: a local group of an aggregate
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select sum(n, group_by: count(*)) from Sale;
rejected: true
---
scenario: a local group in a subquery
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  create schema Close(shop string);
  @name('out') select (select sum(n, group_by: shop) from Sale#keepall) as t from Close;
rejected: true
---
scenario: uni without an argument
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select * from Sale#uni();
rejected: true
---
scenario: linest with one argument
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select * from Sale#linest(n);
rejected: true
---
scenario: correl of a text
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select * from Sale#correl(n, id);
rejected: true
---
scenario: 'an event''s property after a statistic'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select id from Sale#uni(n);
rejected: true
---
scenario: 'a statistic''s extra column repeats one'
epl: |
  create schema P(total int);
  @name('out') select * from P#uni(total, total);
rejected: true
---
scenario: a statistic on a table
epl: |
  create table T(k string primary key, v int);
  @name('out') select * from T#size;
rejected: true
---
scenario: a statistic as a named window
epl: |
  create schema Close(shop string);
  create window W#size as Close;
  @name('out') select * from W;
rejected: true
---
scenario: prev after a statistic
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') select prev(1, total) from Sale#uni(n);
rejected: true
---
scenario: an expression declared twice
epl: |
  create schema Close(shop string);
  create expression f {1};
  create expression f {2};
  @name('out') select f() as v from Close;
rejected: true
---
scenario: expressions of one name and different sizes
epl: |
  create schema Close(shop string);
  create expression f {1};
  create expression f {a => a};
  @name('out') select f(2) as v from Close;
rejected: true
---
scenario: an expression with a faulty body that is not called
epl: |
  create schema Close(shop string);
  @name('out') expression f {a => a.nope} select shop from Close;
observe: [out]
steps:
- {send: Close, event: {shop: x}, expect: {out: {insert: [{shop: x}]}}}
---
scenario: an expression given the wrong event
epl: |
  create schema Close(shop string);
  @name('out') expression f {a => a.amount} select f(c) from Close as c;
rejected: true
---
scenario: an alias with arguments
epl: |
  create schema Close(shop string);
  @name('out') expression f alias for {1} select f(1) as v from Close;
rejected: true
---
scenario: an alias called with brackets
epl: |
  create schema Close(shop string);
  @name('out') expression f alias for {1} select f() as v from Close;
observe: [out]
steps:
- {send: Close, event: {shop: x}, expect: {out: {insert: [{v: 1}]}}}
---
scenario: an expression from an earlier statement
epl: |
  create schema Close(shop string);
  expression f {1} select f() from Close;
  @name('out') select f() from Close;
rejected: true
---
scenario: an expression that aggregates in where
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], xs int[], ts long, one Line);
  @name('out') expression f {s => sum(s.n)} select n from Sale as s where f(s) > 0;
rejected: true
---
scenario: a name given twice
epl: |
  create schema Close(shop string);
  @name('a') @name('b') insert into D select * from Close;
  @name('out') select * from Close;
observe: [out]
steps:
- {send: Close, event: {shop: x}, expect: {out: {insert: [{shop: x}]}}}
---
scenario: a name that is a number
epl: |
  create schema Close(shop string);
  @Name(1) insert into D select * from Close;
  @name('out') select * from Close;
rejected: true
---
scenario: a priority that is a text
epl: |
  create schema Close(shop string);
  @Priority('a') insert into D select * from Close;
  @name('out') select * from Close;
rejected: true
---
scenario: a description without a text
epl: |
  create schema Close(shop string);
  @Description insert into D select * from Close;
  @name('out') select * from Close;
rejected: true
---
scenario: a hint to reclaim without a number
epl: |
  create schema Close(shop string);
  @Hint('reclaim_group_aged=x') insert into D select shop, count(*) as c from Close group by shop;
  @name('out') select * from Close;
rejected: true
---
scenario: a hint to reclaim by a variable
epl: |
  create schema Close(shop string);
  create variable int age = 1;
  @Hint('reclaim_group_aged=age') insert into D select shop, count(*) as c from Close group by shop;
  @name('out') select * from D;
observe: [out]
steps:
- {send: Close, event: {shop: x}, expect: {out: {insert: [{shop: x, c: 1}]}}}
---
scenario: a hint to reclaim without a value
epl: |
  create schema Close(shop string);
  @Hint('reclaim_group_aged') insert into D select shop, count(*) as c from Close group by shop;
  @name('out') select * from Close;
rejected: true
---
scenario: buseventtype without public
epl: |
  create schema Close(shop string);
  @buseventtype create schema P(a int);
  @name('out') select * from Close;
observe: [out]
steps:
- {send: Close, event: {shop: x}, expect: {out: {insert: [{shop: x}]}}}
---
scenario: an audit of an unknown category
epl: |
  create schema Close(shop string);
  @Audit('nope') insert into D select * from Close;
  @name('out') select * from Close;
observe: [out]
steps:
- {send: Close, event: {shop: x}, expect: {out: {insert: [{shop: x}]}}}
---
scenario: a match that completes after half its interval
epl: |
  create schema R(t int);
  @name('out') select * from R match_recognize (measures A.t as a, count(B.t) as n pattern (A B*) interval 10 sec define A as A.t > 100, B as B.t < 100);
observe: [out]
steps:
- {send: R, event: {t: 101}}
- {time: 4000}
- {send: R, event: {t: 1}}
- {time: 6000}
- {send: R, event: {t: 2}}
- {time: 7000}
- {send: R, event: {t: 3}}
- {time: 10000, expect: {out: {insert: [{a: 101, 'n': 3}]}}}
- {time: 20000}
