scenario: 'expressions, not allowed: null in arithmetic and concatenation: i + null'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i + null as a from Mix;
rejected: true
---
scenario: 'expressions, not allowed: null in arithmetic and concatenation: s || null'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select s || null as c from Mix;
rejected: true
---
scenario: 'expressions, not allowed: a null literal in logic: b and null'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select b and null as a from Mix;
rejected: true
---
scenario: 'expressions, not allowed: a null literal in logic: b or null'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select b or null as c from Mix;
rejected: true
---
scenario: 'expressions, not allowed: comparisons chain from the left: i = 1 = b'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i = 1 = b as a from Mix;
rejected: true
---
scenario: 'expressions, not allowed: min and max of strings are not scalars'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select max(s, 'b') as a from Mix;
rejected: true
---
scenario: 'names, not allowed: the same column twice'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty, qty from Trade;
rejected: true
---
scenario: 'names, not allowed: the same expression twice'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty + 1, qty + 1 from Trade;
rejected: true
---
scenario: 'names, not allowed: a star and a property that it covers'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select *, qty from Trade;
rejected: true
---
scenario: 'names, not allowed: a star and an alias that hides a property'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select *, qty * 2 as qty from Trade;
rejected: true
---
scenario: 'names, not allowed: both streams of a join expanded'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select t.*, q.* from Trade#lastevent t, Quote#lastevent q;
rejected: true
---
scenario: 'filters, not allowed: a whole-number property against a fraction'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade(qty > 1.5);
rejected: true
---
scenario: 'filters, not allowed: a whole-number property equal to a fraction'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade(qty = 2.0);
rejected: true
---
scenario: 'filters, not allowed: a whole-number property against a long'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade(qty = 2L);
rejected: true
---
scenario: 'filters, not allowed: a whole-number property in a list of fractions'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade(qty in (1.0, 2.5));
rejected: true
---
scenario: 'filters, not allowed: a float property against a double'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select f from Mix(f = 1.5);
rejected: true
---
scenario: 'windows, not allowed: a window''s size may be a fraction'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#length(2.5);
rejected: true
---
scenario: 'windows, not allowed: two groupwins in a row'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#groupwin(symbol)#groupwin(qty)#length(1);
rejected: true
---
scenario: 'windows, not allowed: groupwin after a window'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#length(3)#groupwin(symbol)#length(1);
rejected: true
---
scenario: 'windows, not allowed: two batches intersect'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream * from Trade#time_batch(2 sec)#length_batch(3);
rejected: true
---
scenario: 'windows, not allowed: window names ignore case'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#LENGTH(2);
rejected: true
---
scenario: 'aggregation, not allowed: an aggregate only in order by'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol from Trade#length_batch(4) group by symbol order by sum(qty);
rejected: true
---
scenario: 'aggregation, not allowed: group by a constant'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select count(*) as n from Trade group by 1;
rejected: true
---
scenario: 'aggregation, not allowed: group by an alias'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol as s, count(*) as n from Trade group by s;
rejected: true
---
scenario: 'aggregation, not allowed: having on an alias'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, count(*) as n from Trade group by symbol having n > 1;
rejected: true
---
scenario: 'aggregation, not allowed: having on a property outside the keys'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, count(*) as n from Trade#length(3) group by symbol having qty > 1;
rejected: true
---
scenario: 'aggregation, not allowed: having on a property outside the keys that is selected'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, qty, count(*) as n from Trade#length(3) group by symbol having qty > 1;
rejected: true
---
scenario: 'prev-prior, not allowed: prev of an expression: prev(1, price * qty)'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(1, price * qty) as a from Trade#length(3);
rejected: true
---
scenario: 'prev-prior, not allowed: prev of an expression: prior(1, symbol || ''!'')'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prior(1, symbol || '!') as b from Trade#length(3);
rejected: true
---
scenario: 'prev-prior, not allowed: prev of an expression: prevwindow(qty + 1)'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prevwindow(qty + 1) as c from Trade#length(3);
rejected: true
---
scenario: 'prev-prior, not allowed: prevcount of a star'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prevcount(*) as n from Trade#length(2);
rejected: true
---
scenario: 'prev-prior, not allowed: prev in lastevent'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(0, qty) as a, prev(1, qty) as b from Trade#lastevent;
rejected: true
---
scenario: 'prev-prior, not allowed: prev in a unique window'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(1, qty) as b from Trade#unique(symbol);
rejected: true
---
scenario: 'prev-prior, not allowed: prev in first length'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(1, qty) as b from Trade#firstlength(3);
rejected: true
---
scenario: 'prev-prior, not allowed: prev in two windows'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(1, qty) as b from Trade#length(3)#time(2 sec);
rejected: true
---
scenario: 'order-limit, not allowed: order by an aggregate that is not selected'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, count(*) as n from Trade#length_batch(5) group by symbol order by max(price), symbol;
rejected: true
---
scenario: 'insert-into, not allowed: a second producer with a wider number'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  insert into V select level as v from Alarm;
  insert into V select price as v from Trade;
  @name('out') select v from V;
rejected: true
---
scenario: 'insert-into, not allowed: a second producer with more columns'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  insert into V select symbol from Quote;
  insert into V select symbol, qty from Trade;
  @name('out') select * from V;
rejected: true
---
scenario: 'insert-into, not allowed: two stars of different shapes'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  insert into V select * from Trade;
  insert into V select * from Quote;
  @name('out') select * from V;
rejected: true
---
scenario: 'insert-into, not allowed: a column list with a star'
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into V(a, b, c) select * from Trade;
  @name('out') select * from V;
rejected: true
---
scenario: 'joins, not allowed: a pattern without a window in a join'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty as q, bid from pattern [every a=Trade], Quote#lastevent u;
rejected: true
---
scenario: 'subqueries, not allowed: an unqualified name falls back to the outer stream'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select count(*) from Quote#keepall where bid < price) as n from Trade;
rejected: true
---
scenario: 'subqueries, not allowed: a correlated aggregate without a window'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select count(*) from Quote q where q.symbol = t.symbol) as n from Trade t;
rejected: true
---
scenario: 'subqueries, not allowed: a subquery in group by'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select count(*) as n from Trade group by (select bid from Quote#lastevent);
rejected: true
---
scenario: 'subqueries, not allowed: a subquery in order by'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select qty from Trade#length_batch(3) t order by (select max(bid) from Quote#keepall q where q.symbol = t.symbol), qty;
rejected: true
---
scenario: 'subqueries, not allowed: a subquery inside a subquery'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create schema Alarm(sensor string, level int);
  @name('out') select (select bid from Quote#lastevent where bid > (select level from Alarm#lastevent)) as a from Trade;
rejected: true
---
scenario: 'subqueries, not allowed: a subquery with a filter on the outer stream'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select bid from Quote(symbol = t.symbol)#lastevent) as b from Trade t;
rejected: true
---
scenario: 'subqueries, not allowed: a subquery over a pattern'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select a.bid from pattern [every a=Quote]#lastevent) as b from Trade;
rejected: true
---
scenario: 'patterns, not allowed: every every doubles the matches'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.qty as q from pattern [every every a=Trade];
rejected: true
---
scenario: 'patterns, not allowed: a timer from an expression'
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select a.level as l, current_timestamp as t from pattern [every a=Alarm -> timer:interval(a.level * 500 msec)];
rejected: true
---
scenario: 'patterns, not allowed: at with a day of the month and of the week'
epl: |
  @name('out') select current_timestamp as t from pattern [every timer:at(0, 0, 13, *, 5)];
rejected: true
---
scenario: 'patterns, not allowed: a repeat refers to its own first event'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a from pattern [every [2] a=Trade(a[0].symbol is null or symbol = a[0].symbol)];
rejected: true
---
scenario: 'match-recognize, not allowed: a measure without a name'
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures A.level pattern (A) define A as A.level = 1);
rejected: true
---
scenario: 'match-recognize, not allowed: an aggregate of a single variable'
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures count(A.temp) as n pattern (A B) define B as B.temp > 20);
rejected: true
---
scenario: 'match-recognize, not allowed: count of a star in measures'
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures count(*) as n pattern (A+ B) define B as B.temp > 20);
rejected: true
---
scenario: 'match-recognize, not allowed: a group variable without an index'
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures A.temp as t pattern (A+ B) define B as B.temp > 20);
rejected: true
---
scenario: 'match-recognize, not allowed: a group variable''s own first row in define'
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures A as rows pattern (A{3}) define A as A[0].temp is null or A.temp >= A[0].temp);
rejected: true
---
scenario: 'match-recognize, not allowed: an aggregate in define'
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures B.temp as t pattern (A+ B) define A as A.temp < 20, B as B.temp > sum(A.temp));
rejected: true
---
scenario: 'named-windows, not allowed: a name in both trigger and window'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#keepall as Trade;
  insert into W select * from Trade;
  @name('out') on Quote q delete from W where symbol = q.symbol;
rejected: true
---
scenario: 'named-windows, not allowed: a name in both trigger and window in on-select'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#keepall as Trade;
  insert into W select * from Trade;
  @name('out') on Quote q select symbol from W;
rejected: true
---
scenario: 'named-windows, not allowed: a name in both trigger and window in on-update'
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  create window W#keepall as Stock;
  insert into W select * from Stock;
  @name('out') on Sale s update W set units = units + s.units where sku = s.sku;
rejected: true
---
scenario: 'named-windows, not allowed: a consumer with prev'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#length(2) as Trade;
  insert into W select * from Trade;
  @name('out') select prev(1, qty) as p from W;
rejected: true
---
scenario: 'tables, not allowed: max without a window'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(top max(int));
  @name('out') into table T select max(qty) as top from Trade;
rejected: true
---
scenario: 'tables, not allowed: a narrower type into a sum'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(total sum(double));
  @name('out') into table T select sum(qty) as total from Trade;
rejected: true
---
scenario: 'variables, not allowed: a property hides a variable'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create variable int qty = 99;
  @name('out') select qty from Trade;
rejected: true
---
scenario: 'contexts, not allowed: hashed partitions by any function'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C coalesce by Math.abs(qty) from Trade granularity 2;
  @name('out') context C select qty, count(*) as n from Trade;
rejected: true
---
scenario: 'split-streams, not allowed: a split with an aggregate'
epl: |
  create schema Trade(symbol string, price double, qty int);
  on Trade insert into V select sum(qty) as total where qty > 1 insert into U select qty;
  @name('out') select * from V;
rejected: true
---
scenario: a schema declared twice with other properties
epl: |
  create schema V(a int);
  create schema V(a string);
  @name('out') select * from V;
rejected: true
---
scenario: a schema declared twice alike
epl: |
  create schema V(a int);
  create schema V(a int);
  @name('out') select * from V;
rejected: true
---
scenario: a property declared twice
epl: |
  create schema V(a int, a string);
  @name('out') select * from V;
rejected: true
---
scenario: an unknown property type
epl: |
  create schema V(a wibble);
  @name('out') select * from V;
rejected: true
---
scenario: a where clause that is not a condition
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade where qty;
rejected: true
---
scenario: a filter that is not a condition
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade(qty);
rejected: true
---
scenario: a when that is not a condition
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select case when qty then 1 end from Trade;
rejected: true
---
scenario: not of a number
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select not qty from Trade;
rejected: true
---
scenario: minus of text
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select -symbol from Trade;
rejected: true
---
scenario: booleans are not ordered
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') select ok > false from Login;
rejected: true
---
scenario: a boolean against a number
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') select ok = 1 from Login;
rejected: true
---
scenario: a list of another type
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol in (1, 2) from Trade;
rejected: true
---
scenario: a range of another type
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty between 'a' and 'b' from Trade;
rejected: true
---
scenario: like with a number as pattern
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol like 5 from Trade;
rejected: true
---
scenario: like on a boolean
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') select ok like 't%' from Login;
rejected: true
---
scenario: a broken regular expression
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol regexp '[' from Trade;
rejected: true
---
scenario: case on a value of another type
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select case qty when 'a' then 1 end from Trade;
rejected: true
---
scenario: case with only null results
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select case when qty > 1 then null end as a from Trade;
rejected: true
---
scenario: coalesce of one value
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select coalesce(qty) from Trade;
rejected: true
---
scenario: coalesce of mixed types
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select coalesce(qty, symbol) from Trade;
rejected: true
---
scenario: a cast to an unknown type
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select cast(qty, wibble) from Trade;
rejected: true
---
scenario: bits of mixed types
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i & l from Mix;
rejected: true
---
scenario: bits of fractions
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select price & price from Trade;
rejected: true
---
scenario: an index on a scalar
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty[0] from Trade;
rejected: true
---
scenario: a key on a scalar
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol('a') from Trade;
rejected: true
---
scenario: a property of a scalar
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty.size from Trade;
rejected: true
---
scenario: an unknown static method
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select Math.wibble(qty) from Trade;
rejected: true
---
scenario: a static method with the wrong type
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select Math.abs(symbol) from Trade;
rejected: true
---
scenario: an unknown class
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select Wibble.abs(qty) from Trade;
rejected: true
---
scenario: exists of an expression
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select exists(qty + 1) from Trade;
rejected: true
---
scenario: an unclosed string
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select 'abc from Trade;
rejected: true
---
scenario: a trailing comma
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty, from Trade;
rejected: true
---
scenario: a doubled quote in a string
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select 'it''s' as a from Trade;
rejected: true
---
scenario: an exclamation mark for not
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') select * from Login where !ok;
rejected: true
---
scenario: ampersands for and
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade where qty > 1 && price > 1;
rejected: true
---
scenario: an average of text
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select avg(symbol) from Trade;
rejected: true
---
scenario: a median of booleans
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') select median(ok) from Login;
rejected: true
---
scenario: a sum of a star
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select sum(*) from Trade;
rejected: true
---
scenario: count of nothing
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select count() from Trade;
rejected: true
---
scenario: an aggregate filter that is not a condition
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select sum(qty, 5) from Trade;
rejected: true
---
scenario: an unknown named parameter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select sum(qty, wibble: 5) from Trade;
rejected: true
---
scenario: window without a data window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select window(qty) from Trade;
rejected: true
---
scenario: sorted without a data window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select sorted(qty) from Trade;
rejected: true
---
scenario: nth with a property as index
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select nth(price, qty) from Trade;
rejected: true
---
scenario: rate of a stamp without a window
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select rate(ts) from Sample;
rejected: true
---
scenario: an aggregate in order by only
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade order by sum(qty);
rejected: true
---
scenario: an unknown property in order by
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade order by wibble;
rejected: true
---
scenario: an unknown property in group by
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select count(*) from Trade group by wibble;
rejected: true
---
scenario: prev in a filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade(prev(qty) > 1)#length(2);
rejected: true
---
scenario: prior in a filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade(prior(1, qty) > 1);
rejected: true
---
scenario: prev with a text index
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev('a', qty) from Trade#length(2);
rejected: true
---
scenario: prev with a fraction as index
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(1.0, qty) as p from Trade#length(2);
rejected: true
---
scenario: prior with one argument
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prior(qty) from Trade;
rejected: true
---
scenario: prev of a constant
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(1, 5) from Trade#length(2);
rejected: true
---
scenario: a length of zero
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#length(0);
rejected: true
---
scenario: a negative length
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#length(-1);
rejected: true
---
scenario: a length from a property
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#length(qty);
rejected: true
---
scenario: a length as a period
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#length(2 sec);
rejected: true
---
scenario: a length with two parameters
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#length(2, 3);
rejected: true
---
scenario: a period from a property
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#time(qty sec);
rejected: true
---
scenario: units out of order
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#time(1 sec 1 min);
rejected: true
---
scenario: a unit twice
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#time(1 sec 1 sec);
rejected: true
---
scenario: an unknown unit
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#time(1 ms);
rejected: true
---
scenario: the unit secs
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#time(2 secs);
rejected: true
---
scenario: the unit mins
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#time(2 mins);
rejected: true
---
scenario: keepall with a parameter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#keepall(1);
rejected: true
---
scenario: lastevent with a parameter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#lastevent(qty);
rejected: true
---
scenario: unique without keys
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#unique();
rejected: true
---
scenario: unique of an unknown property
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#unique(wibble);
rejected: true
---
scenario: unique of a constant
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#unique(1);
rejected: true
---
scenario: sort without keys
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#sort(3);
rejected: true
---
scenario: sort without a size
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#sort(qty);
rejected: true
---
scenario: rank without a size
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#rank(symbol, qty);
rejected: true
---
scenario: rank without unique keys
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#rank(2, qty);
rejected: true
---
scenario: an external time that is text
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#ext_timed(symbol, 1 sec);
rejected: true
---
scenario: an unknown batch flag
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#time_batch(1 sec, 'WIBBLE');
rejected: true
---
scenario: time or length without a length
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#time_length_batch(1 sec);
rejected: true
---
scenario: an expression window that is not a condition
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#expr(qty);
rejected: true
---
scenario: a window without a namespace after a dot
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade.length(2);
rejected: true
---
scenario: a window before the filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#length(2)(qty > 1);
rejected: true
---
scenario: output every zero events
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade output every 0 events;
rejected: true
---
scenario: output every zero seconds
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade output every 0 sec;
rejected: true
---
scenario: output when on a property
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade output when qty > 1;
rejected: true
---
scenario: output when on an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade output when count(*) > 1;
rejected: true
---
scenario: output at with too few fields
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade output at (*, *, *);
rejected: true
---
scenario: order by before output
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade order by qty output every 2 events;
rejected: true
---
scenario: a limit that is a fraction
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade limit 1.5;
rejected: true
---
scenario: a limit from a property
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade limit qty;
rejected: true
---
scenario: a negative offset
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade limit 1 offset -1;
rejected: true
---
scenario: a limit from a text variable
epl: |
  create schema Trade(symbol string, price double, qty int);
  create variable string top = 'a';
  @name('out') select * from Trade limit top;
rejected: true
---
scenario: a column list with a name twice
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') insert into V(a, a) select qty, price from Trade;
rejected: true
---
scenario: a column list that is too long
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') insert into V(a, b) select qty from Trade;
rejected: true
---
scenario: a column that the schema lacks
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema V(a int);
  @name('out') insert into V select qty as b from Trade;
rejected: true
---
scenario: a column that would narrow
epl: |
  create schema Request(path string, status int, millis long);
  create schema V(a int);
  @name('out') insert into V select millis as a from Request;
rejected: true
---
scenario: a number into a text column
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema V(a string);
  @name('out') insert into V select qty as a from Trade;
rejected: true
---
scenario: on with a constant
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade#lastevent t left outer join Quote#lastevent q on t.symbol = 'IBM';
rejected: true
---
scenario: on with an expression
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade#lastevent t inner join Quote#lastevent q on t.price + 1 = q.bid;
rejected: true
---
scenario: on with or
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade#lastevent t left outer join Quote#lastevent q on t.symbol = q.symbol or t.price = q.bid;
rejected: true
---
scenario: on within one stream
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade#lastevent t left outer join Quote#lastevent q on t.price = t.qty;
rejected: true
---
scenario: on that skips its own stream
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create schema Alarm(sensor string, level int);
  @name('out') select * from Trade#lastevent t left outer join Quote#lastevent q on t.symbol = q.symbol left outer join Alarm#lastevent a on t.price = q.bid;
rejected: true
---
scenario: on across text and numbers
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade#lastevent t left outer join Quote#lastevent q on t.symbol = q.bid;
rejected: true
---
scenario: two unidirectional streams in an inner join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade t unidirectional, Quote q unidirectional;
rejected: true
---
scenario: a filter that names another stream
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade#lastevent t, Quote(symbol = t.symbol)#lastevent q;
rejected: true
---
scenario: a star of a join in an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select window(*) from Trade#lastevent t, Quote#lastevent q;
rejected: true
---
scenario: a join in a subquery
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create schema Alarm(sensor string, level int);
  @name('out') select (select bid from Quote#lastevent, Alarm#lastevent) from Trade;
rejected: true
---
scenario: an aggregate in a subquery's where
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select bid from Quote#keepall where bid > avg(bid)) from Trade;
rejected: true
---
scenario: a subquery that mixes totals and properties
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select symbol, sum(bid) as total from Quote#keepall) as a from Trade;
rejected: true
---
scenario: a subquery with a property beside its total
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select bid + sum(bid) from Quote#keepall) as a from Trade;
rejected: true
---
scenario: a subquery with order by
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select bid from Quote#keepall order by bid limit 1) from Trade;
rejected: true
---
scenario: a subquery of another type in in
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade where qty in (select symbol from Quote#keepall);
rejected: true
---
scenario: a star in an in subquery
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade where symbol in (select * from Quote#keepall);
rejected: true
---
scenario: a subquery grouped by an outer property
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select sum(bid) from Quote#keepall group by t.qty) from Trade t;
rejected: true
---
scenario: several columns compared with a value
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade where price > (select symbol, bid from Quote#lastevent);
rejected: true
---
scenario: a tag for two types
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from pattern [a=Trade -> a=Quote];
rejected: true
---
scenario: a tag both repeated and single
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [[2] a=Trade -> a=Trade];
rejected: true
---
scenario: a tag on a timer
epl: |
  @name('out') select * from pattern [t=timer:interval(1 sec)];
rejected: true
---
scenario: a tag on a group
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from pattern [a=(Trade or Quote)];
rejected: true
---
scenario: a window inside a pattern
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [every a=Trade#length(2)];
rejected: true
---
scenario: a repeat of zero
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [[0] a=Trade];
rejected: true
---
scenario: bounds the wrong way round
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from pattern [[3:2] a=Trade until Quote];
rejected: true
---
scenario: an open repeat without until
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [[2:] a=Trade];
rejected: true
---
scenario: a timer as a guard
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [Trade where timer:interval(1 sec)];
rejected: true
---
scenario: a timer without a period
epl: |
  @name('out') select * from pattern [timer:interval()];
rejected: true
---
scenario: a timer of text
epl: |
  @name('out') select * from pattern [timer:interval('a')];
rejected: true
---
scenario: an unknown timer
epl: |
  @name('out') select * from pattern [timer:wibble(1)];
rejected: true
---
scenario: withinmax without a count
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [Trade where timer:withinmax(1 sec)];
rejected: true
---
scenario: a condition as a guard
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [a=Trade where a.qty > 1];
rejected: true
---
scenario: while that is not a condition
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [(every a=Trade) while (a.qty)];
rejected: true
---
scenario: at hour twenty-five
epl: |
  @name('out') select * from pattern [timer:at(0, 25, *, *, *)];
rejected: true
---
scenario: every-distinct without keys
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [every-distinct(1 sec) a=Trade];
rejected: true
---
scenario: every-distinct on a constant
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [every-distinct(1) a=Trade];
rejected: true
---
scenario: every-distinct on a later tag
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from pattern [every-distinct(b.bid) a=Trade -> b=Quote];
rejected: true
---
scenario: every not
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select count(*) as n from pattern [every not Trade];
rejected: true
---
scenario: an aggregate in a pattern's filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [a=Trade(sum(qty) > 1)];
rejected: true
---
scenario: a table in a pattern
epl: |
  create table T(a int);
  @name('out') select * from pattern [every T];
rejected: true
---
scenario: a definition of an unknown variable
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures A.level as a pattern (A) define B as B.level = 1);
rejected: true
---
scenario: a variable defined twice
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures A.level as a pattern (A) define A as A.level = 1, A as A.level = 2);
rejected: true
---
scenario: a measure of an unknown variable
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures Z.level as a pattern (A) define A as A.level = 1);
rejected: true
---
scenario: an index on a single variable
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures A[0].level as a pattern (A) define A as A.level = 1);
rejected: true
---
scenario: prev in measures
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures prev(A.level) as a pattern (A) define A as A.level = 1);
rejected: true
---
scenario: an aggregate over two group variables
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures sum(A.level + B.level) as a pattern (A+ B+) define A as A.level = 1);
rejected: true
---
scenario: match_recognize in a join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm#keepall match_recognize (measures A.level as a pattern (A) define A as A.level = 1), Trade#keepall;
rejected: true
---
scenario: match_recognize without measures
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (pattern (A) define A as A.level = 1);
rejected: true
---
scenario: a quantifier of zero
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures B.level as a pattern (A{0} B) define A as A.level = 1);
rejected: true
---
scenario: a named window without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') create window W as Trade;
rejected: true
---
scenario: a named window with only size
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') create window W#size as Trade;
rejected: true
---
scenario: a named window declared twice
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#keepall as Trade;
  @name('out') create window W#keepall as Trade;
rejected: true
---
scenario: a named window named like a schema
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') create window Trade#keepall as Quote;
rejected: true
---
scenario: a named window of an unknown type
epl: |
  @name('out') create window W#keepall as Wibble;
rejected: true
---
scenario: an update of an unknown column
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create window W#keepall as Trade;
  @name('out') on Probe update W set wibble = 1;
rejected: true
---
scenario: an update with another type
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create window W#keepall as Trade;
  @name('out') on Probe update W set qty = 1.5;
rejected: true
---
scenario: an update of the trigger
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#keepall as Trade;
  @name('out') on Quote q update W set q.bid = 1;
rejected: true
---
scenario: an aggregate in an update
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create window W#keepall as Trade;
  @name('out') on Probe update W set qty = sum(qty);
rejected: true
---
scenario: an aggregate in on-delete
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create window W#keepall as Trade;
  @name('out') on Probe delete from W where sum(qty) > 1;
rejected: true
---
scenario: a window on a trigger
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create window W#keepall as Trade;
  @name('out') on Probe#length(2) delete from W;
rejected: true
---
scenario: an output clause in on-select
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create window W#keepall as Trade;
  @name('out') on Probe select * from W output every 2 events;
rejected: true
---
scenario: prev in on-select
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create window W#keepall as Trade;
  @name('out') on Probe select prev(1, qty) from W;
rejected: true
---
scenario: a delete when not matched
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create window W#keepall as Trade;
  @name('out') on Probe merge W when not matched then delete;
rejected: true
---
scenario: the window's row when not matched
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  create window W#keepall as Stock;
  @name('out') on Sale s merge W w where w.sku = s.sku when not matched then insert select w.sku as sku;
rejected: true
---
scenario: a merge without clauses
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  create window W#keepall as Stock;
  @name('out') on Sale s merge W w where w.sku = s.sku;
rejected: true
---
scenario: an index on an unknown column
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#keepall as Trade;
  @name('out') create index I on W(wibble);
rejected: true
---
scenario: an index on a stream
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') create index I on Trade(symbol);
rejected: true
---
scenario: an index declared twice
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#keepall as Trade;
  create index I on W(qty);
  @name('out') create index I on W(symbol);
rejected: true
---
scenario: an unknown kind of index
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#keepall as Trade;
  @name('out') create index I on W(qty wibble);
rejected: true
---
scenario: a unique index that is a tree
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#keepall as Trade;
  @name('out') create unique index I on W(qty btree);
rejected: true
---
scenario: an aggregate as a primary key
epl: |
  @name('out') create table T(n count(*) primary key);
rejected: true
---
scenario: a table column declared twice
epl: |
  @name('out') create table T(a int, a string);
rejected: true
---
scenario: a window column without a type
epl: |
  @name('out') create table T(held window(*));
rejected: true
---
scenario: into an unknown table
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') into table T select count(*) as n from Trade;
rejected: true
---
scenario: into an unknown column
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(n count(*));
  @name('out') into table T select count(*) as m from Trade;
rejected: true
---
scenario: into table without aggregates
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(n int);
  @name('out') into table T select qty as n from Trade;
rejected: true
---
scenario: into table with a key of another type
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(k int primary key, n count(*));
  @name('out') into table T select count(*) as n from Trade group by symbol;
rejected: true
---
scenario: into table with a key too many
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(n count(*));
  @name('out') into table T select count(*) as n from Trade group by symbol;
rejected: true
---
scenario: into table with an undeclared distinct
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(n sum(int));
  @name('out') into table T select sum(distinct qty) as n from Trade;
rejected: true
---
scenario: into table with an undeclared filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(n sum(int));
  @name('out') into table T select sum(qty, qty > 1) as n from Trade;
rejected: true
---
scenario: a table read without its key
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(k string primary key, n int);
  @name('out') select T.n from Trade;
rejected: true
---
scenario: a table read with too many keys
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(k string primary key, n int);
  @name('out') select T[symbol, qty].n from Trade;
rejected: true
---
scenario: a table read with a key of another type
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(k string primary key, n int);
  @name('out') select T[qty].n from Trade;
rejected: true
---
scenario: an unknown table column
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(k string primary key, n int);
  @name('out') select T[symbol].m from Trade;
rejected: true
---
scenario: a window on a table
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(k string primary key);
  @name('out') select * from Trade unidirectional, T#length(2);
rejected: true
---
scenario: a filter on a table in a join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(k string primary key);
  @name('out') select * from Trade unidirectional, T(k = 'a');
rejected: true
---
scenario: a table as a trigger
epl: |
  create table T(k string primary key);
  create variable int v = 0;
  @name('out') on T set v = 1;
rejected: true
---
scenario: an update of an aggregate column
epl: |
  create schema Probe(name string);
  create table T(n count(*));
  @name('out') on Probe update T set n = 0;
rejected: true
---
scenario: an unknown variable is set
epl: |
  create schema Probe(name string);
  @name('out') on Probe set wibble = 1;
rejected: true
---
scenario: a variable declared twice
epl: |
  create variable int v = 1;
  @name('out') create variable int v = 2;
rejected: true
---
scenario: a variable that starts with a fraction
epl: |
  @name('out') create variable int v = 1.5;
rejected: true
---
scenario: a variable set to another type
epl: |
  create schema Trade(symbol string, price double, qty int);
  create variable int v = 1;
  @name('out') on Trade set v = price;
rejected: true
---
scenario: a variable set to an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  create variable int v = 1;
  @name('out') on Trade set v = sum(qty);
rejected: true
---
scenario: a variable of an unknown type
epl: |
  @name('out') create variable wibble v;
rejected: true
---
scenario: a variable used before it is declared
epl: |
  create schema Trade(symbol string, price double, qty int);
  select v from Trade;
  @name('out') create variable int v = 1;
rejected: true
---
scenario: an unknown context
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') context C select * from Trade;
rejected: true
---
scenario: a context declared twice
epl: |
  create context C start @now;
  @name('out') create context C start @now;
rejected: true
---
scenario: a context property outside a context
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select context.key1 from Trade;
rejected: true
---
scenario: an unknown context property
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C partition by symbol from Trade;
  @name('out') context C select context.key2 from Trade;
rejected: true
---
scenario: a label in a keyed context
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C partition by symbol from Trade;
  @name('out') context C select context.label from Trade;
rejected: true
---
scenario: a partition by an unknown property
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') create context C partition by wibble from Trade;
rejected: true
---
scenario: a partition by an expression
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') create context C partition by qty % 2 from Trade;
rejected: true
---
scenario: partition keys of different types
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  @name('out') create context C partition by symbol from Trade, level from Alarm;
rejected: true
---
scenario: partition keys of different numbers
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') create context C partition by symbol, qty from Trade, symbol from Quote;
rejected: true
---
scenario: a type partitioned twice
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') create context C partition by symbol from Trade, symbol from Trade;
rejected: true
---
scenario: a category that is not a condition
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') create context C group qty as many from Trade;
rejected: true
---
scenario: a category context on another type
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create context C group qty > 1 as many from Trade;
  @name('out') context C select * from Quote;
rejected: true
---
scenario: a hash context on another type
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create context C coalesce by hash_code(symbol) from Trade granularity 2;
  @name('out') context C select * from Quote;
rejected: true
---
scenario: a hash context without granularity
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') create context C coalesce by hash_code(symbol) from Trade;
rejected: true
---
scenario: a context initiated only by now
epl: |
  @name('out') create context C initiated by @now terminated after 1 sec;
rejected: true
---
scenario: nested contexts with one name
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') create context C context A partition by symbol from Trade, context A start @now;
rejected: true
---
scenario: a trigger outside its window's context
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create context C partition by symbol from Trade;
  context C create window W#keepall as Trade;
  @name('out') on Probe delete from W;
rejected: true
---
scenario: a context's variable outside it
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C partition by symbol from Trade;
  context C create variable int v = 0;
  @name('out') select v from Trade;
rejected: true
---
scenario: a split with a branch that does not insert
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') on Trade insert into V select * where qty > 1 select qty;
rejected: true
---
scenario: a split with group by
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') on Trade insert into V select symbol group by symbol insert into U select *;
rejected: true
---
scenario: a parameter without a value
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade(qty > ?);
rejected: true
---
scenario: 'expressions, not allowed: a period in a select list'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select 90 sec as a, 250 msec as c from Trade;
rejected: true
---
scenario: 'contexts, not allowed: a partition of a named window''s rows'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#length(3) as Trade;
  insert into W select * from Trade;
  create context C partition by symbol from W;
  @name('out') context C select irstream symbol, count(*) as n from W;
rejected: true
---
scenario: a filter on an unknown property in a pattern
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [every a=Trade(wibble = 1)];
rejected: true
---
scenario: an unknown type in a pattern
epl: |
  @name('out') select * from pattern [every a=Wibble];
rejected: true
---
scenario: an unknown tag
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select b.qty from pattern [every a=Trade];
rejected: true
---
scenario: an unknown type in a subquery
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select (select 1 from Wibble#lastevent) from Trade;
rejected: true
---
scenario: an unknown alias in on
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade#lastevent t inner join Quote#lastevent q on t.symbol = x.symbol;
rejected: true
---
scenario: an unknown stream with a star
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select x.* from Trade as t;
rejected: true
---
scenario: a select without columns
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select from Trade;
rejected: true
---
scenario: having before group by
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol from Trade having count(*) > 1 group by symbol;
rejected: true
---
scenario: limit before order by
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade limit 1 order by qty;
rejected: true
---
scenario: an aggregate in group by of an expression
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select count(*) from Trade group by qty + count(*);
rejected: true
---
scenario: an aggregate in a join's where
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade#lastevent t, Quote#lastevent q where sum(t.qty) > 1;
rejected: true
---
scenario: an aggregate in a context's filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') create context C start Trade(count(*) > 1) end after 1 sec;
rejected: true
---
scenario: text ordered against a number
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol > 1 from Trade;
rejected: true
---
scenario: text in a range of numbers
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol between 1 and 2 from Trade;
rejected: true
---
scenario: a number against all texts
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty > all ('a', 'b') from Trade;
rejected: true
---
scenario: multiplying text
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol * 2 from Trade;
rejected: true
---
scenario: or of text
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol or true from Trade;
rejected: true
---
scenario: a deviation of text
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select stddev(symbol) from Trade;
rejected: true
---
scenario: regexp with a number as pattern
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol regexp 1 from Trade;
rejected: true
---
scenario: a method with the wrong arguments
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol.substring('a') from Trade;
rejected: true
---
scenario: a case without end
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select case when qty > 1 then 1 from Trade;
rejected: true
---
scenario: an empty in list
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade where qty in ();
rejected: true
---
scenario: an empty pattern
epl: |
  @name('out') select * from pattern [];
rejected: true
---
scenario: a time batch without a period
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#time_batch();
rejected: true
---
scenario: a batch of text size
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#length_batch('3');
rejected: true
---
scenario: groupwin without keys
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#groupwin()#length(2);
rejected: true
---
scenario: groupwin of an unknown property
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#groupwin(wibble)#length(2);
rejected: true
---
scenario: sort by an unknown property
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#sort(2, wibble desc);
rejected: true
---
scenario: an unknown namespace
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade.wib:length(2);
rejected: true
---
scenario: ext_timed without a period
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select * from Sample#ext_timed(ts);
rejected: true
---
scenario: prevwindow without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prevwindow(qty) from Trade;
rejected: true
---
scenario: prevcount with an index
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prevcount(1, qty) from Trade#length(2);
rejected: true
---
scenario: a subquery in in without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade where symbol in (select symbol from Quote);
rejected: true
---
scenario: a correlated exists without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade t where exists (select * from Quote q where q.symbol = t.symbol);
rejected: true
---
scenario: a subquery's alias outside it
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select q.bid from Trade where exists (select * from Quote#lastevent q);
rejected: true
---
scenario: a window on a named window in a subquery
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#keepall as Quote;
  @name('out') select (select bid from W#lastevent) from Trade;
rejected: true
---
scenario: an update of a stream
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  @name('out') on Probe update Trade set qty = 1;
rejected: true
---
scenario: a merge into a stream
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  @name('out') on Probe merge Trade when not matched then insert select 1 as qty;
rejected: true
---
scenario: a select from a stream in a trigger
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  @name('out') on Probe select * from Trade;
rejected: true
---
scenario: a merge that inserts an unknown column
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  create window W#keepall as Stock;
  @name('out') on Sale s merge W w where w.sku = s.sku when not matched then insert select s.sku as wibble;
rejected: true
---
scenario: a merge that inserts another type
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  create window W#keepall as Stock;
  @name('out') on Sale s merge W w where w.sku = s.sku when not matched then insert select s.sku as units;
rejected: true
---
scenario: an insert of an unknown column into a table
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(k string primary key);
  @name('out') insert into T select symbol as k, qty from Trade;
rejected: true
---
scenario: an insert into an aggregate column
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(k string primary key, n count(*));
  @name('out') insert into T select symbol as k, 1L as n from Trade;
rejected: true
---
scenario: a constant set by an output clause
epl: |
  create schema Trade(symbol string, price double, qty int);
  create constant variable int TOP = 1;
  @name('out') select * from Trade output when true then set TOP = 2;
rejected: true
---
scenario: a variable that starts from a property
epl: |
  @name('out') create variable int v = qty;
rejected: true
---
scenario: a variable named like a table
epl: |
  create table T(a int);
  @name('out') create variable int T = 1;
rejected: true
---
scenario: a stream inserted into before its schema
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into V select qty from Trade;
  create schema V(other string);
  @name('out') select * from V;
rejected: true
---
scenario: the ending event in the start
epl: |
  create schema Reading(sensor string, temp int);
  create schema Alarm(sensor string, level int);
  @name('out') create context C start Alarm(sensor = r.sensor) end Reading as r;
rejected: true
---
scenario: the same tag starts and ends
epl: |
  create schema Reading(sensor string, temp int);
  create schema Alarm(sensor string, level int);
  @name('out') create context C start Alarm as a end Reading as a;
rejected: true
---
scenario: an unknown tag of a context
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create context C start Alarm as a end after 1 sec;
  @name('out') context C select context.b.level from Trade;
rejected: true
---
scenario: a within of text
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [Trade where timer:within('1')];
rejected: true
---
scenario: a consume with text
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [every a=Trade@consume('a')];
rejected: true
---
scenario: an unknown pattern annotation
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern @Wibble [every a=Trade];
rejected: true
---
scenario: an unknown property in partition by
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (partition by wibble measures A.level as a pattern (A) define A as true);
rejected: true
---
scenario: quantifier bounds the wrong way round
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures B.level as a pattern (A{3,2} B) define A as true);
rejected: true
