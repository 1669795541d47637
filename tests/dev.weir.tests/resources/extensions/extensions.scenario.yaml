scenario: an aggregate follows its window, group by group
epl: |
  @name('out') select symbol, vwap(price, qty) as v from Trade#length(2) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: A, price: 10, qty: 1}, expect: {out: {insert: [{symbol: A, v: 10.0}]}}}
- {send: Trade, event: {symbol: A, price: 40, qty: 2}, expect: {out: {insert: [{symbol: A, v: 30.0}]}}}
- {send: Trade, event: {symbol: B, price: 20, qty: 3}, expect: {out: {insert: [{symbol: A, v: 40.0}, {symbol: B, v: 20.0}]}}}
---
scenario: an aggregate skips nulls and takes distinct, a filter and a level
epl: |
  @name('out') select vwap(price, qty, filter: symbol = 'B') as v, above(distinct qty, 0) as d, above(qty, 1, group_by: symbol) as g from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: A, price: 10, qty: 1}, expect: {out: {insert: [{v: null, d: 1, g: 0}]}}}
- {send: Trade, event: {symbol: A, price: 10, qty: 1}, expect: {out: {insert: [{v: null, d: 1, g: 0}]}}}
- {send: Trade, event: {symbol: B, price: 5}, expect: {out: {insert: [{v: null, d: 1, g: 0}]}}}
- {send: Trade, event: {symbol: B, price: 20, qty: 3}, expect: {out: {insert: [{v: 20.0, d: 2, g: 1}]}}}
---
scenario: an aggregate in a rollup
epl: |
  @name('out') select symbol, vwap(price, qty) as v from Trade#length_batch(2) group by rollup(symbol);
observe: [out]
steps:
- {send: Trade, event: {symbol: A, price: 10, qty: 1}}
- {send: Trade, event: {symbol: B, price: 20, qty: 3}, expect: {out: {insert: [{symbol: A, v: 10.0}, {symbol: B, v: 20.0}, {symbol: null, v: 17.5}]}}}
---
scenario: an aggregate in a table and a subquery
epl: |
  create table Means(symbol string primary key, v vwap(double, long));
  into table Means select vwap(price, qty) as v from Trade group by symbol;
  @name('out') select Means[symbol].v as v, (select above(qty, 1) from Trade#keepall) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: A, price: 10, qty: 1}, expect: {out: {insert: [{v: 10.0, n: 0}]}}}
- {send: Trade, event: {symbol: A, price: 40, qty: 2}, expect: {out: {insert: [{v: 30.0, n: 1}]}}}
---
scenario: a window admits, refuses and lets go
epl: |
  @name('out') select irstream qty, sum(qty) as held from Trade#budget(qty, 4);
observe: [out]
steps:
- {send: Trade, event: {symbol: A, price: 10, qty: 1}, expect: {out: {insert: [{qty: 1, held: 1}]}}}
- {send: Trade, event: {symbol: B, price: 20, qty: 3}, expect: {out: {insert: [{qty: 3, held: 4}]}}}
- {send: Trade, event: {qty: 9}}
- {send: Trade, event: {symbol: A, price: 40, qty: 2}, expect: {out: {insert: [{qty: 2, held: 2}], remove: [{qty: 1, held: 2}, {qty: 3, held: 2}]}}}
---
scenario: a window in the older spelling, in groups, with prev
epl: |
  @name('out') select qty, prev(qty) as before from Trade.std:groupwin(symbol).ext:budget(qty, 4);
observe: [out]
steps:
- {send: Trade, event: {symbol: A, price: 10, qty: 1}, expect: {out: {insert: [{qty: 1, before: null}]}}}
- {send: Trade, event: {symbol: B, price: 20, qty: 3}, expect: {out: {insert: [{qty: 3, before: null}]}}}
- {send: Trade, event: {symbol: A, price: 40, qty: 2}, expect: {out: {insert: [{qty: 2, before: 1}]}}}
- {send: Trade, event: {symbol: B, price: 20, qty: 3}, expect: {out: {insert: [{qty: 3, before: null}]}}}
---
scenario: a window hears of the events that another drops
epl: |
  @name('out') select sum(qty) as held from Trade#budget(qty, 5)#unique(symbol);
observe: [out]
steps:
- {send: Trade, event: {symbol: B, price: 20, qty: 3}, expect: {out: {insert: [{held: 3}]}}}
- {send: Trade, event: {symbol: A, price: 10, qty: 1}, expect: {out: {insert: [{held: 4}]}}}
- {send: Trade, event: {symbol: A, price: 10, qty: 1}, expect: {out: {insert: [{held: 4}]}}}
- {send: Trade, event: {symbol: A, price: 10, qty: 1}, expect: {out: {insert: [{held: 4}]}}}
---
scenario: a named window hears of deletions
epl: |
  create window Held#budget(qty, 4) as Trade;
  insert into Held select * from Trade(qty > 0);
  on Trade(qty = 0) delete from Held where Held.qty = 3;
  @name('out') select sum(qty) as held from Held;
observe: [out]
steps:
- {send: Trade, event: {symbol: A, price: 10, qty: 1}, expect: {out: {insert: [{held: 1}]}}}
- {send: Trade, event: {symbol: B, price: 20, qty: 3}, expect: {out: {insert: [{held: 4}]}}}
- {send: Trade, event: {qty: 0}, expect: {out: {insert: [{held: 1}]}}}
- {send: Trade, event: {symbol: A, price: 40, qty: 2}, expect: {out: {insert: [{held: 3}]}}}
---
scenario: a window wakes by the clock
epl: |
  @name('out') select count(*) as n from Trade#session(2 sec);
observe: [out]
steps:
- {send: Trade, event: {symbol: A, price: 10, qty: 1}, expect: {out: {insert: [{n: 1}]}}}
- {time: 1500}
- {send: Trade, event: {symbol: B, price: 20, qty: 3}, expect: {out: {insert: [{n: 2}]}}}
- {time: 3499}
- {time: 3500, expect: {out: {insert: [{n: 0}]}}}
---
scenario: a method's objects join each event, and leave with it
epl: |
  @name('out') select irstream qty, v.city as city from Trade#length(1), method:Extras.venues(symbol) as v where v.fee <= qty;
observe: [out]
steps:
- {send: Trade, event: {symbol: A, qty: 2}, expect: {out: {insert: [{qty: 2, city: Oslo}, {qty: 2, city: Rome}]}}}
- {send: Trade, event: {symbol: B, qty: 2}, expect: {out: {remove: [{qty: 2, city: Oslo}, {qty: 2, city: Rome}]}}}
- {send: Trade, event: {symbol: A, qty: 1}, expect: {out: {insert: [{qty: 1, city: Oslo}]}}}
---
scenario: a method's map takes a declared type, and null is no row
epl: |
  create schema Home(city string);
  @name('out') select symbol, city from Trade left outer join method:Extras.home(symbol) @type(Home);
observe: [out]
steps:
- {send: Trade, event: {symbol: A}, expect: {out: {insert: [{symbol: A, city: Oslo}]}}}
- {send: Trade, event: {symbol: B}, expect: {out: {insert: [{symbol: B, city: null}]}}}
