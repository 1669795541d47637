scenario: index hints change no rows
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#keepall as Trade;
  create index BySymbol on W(symbol);
  insert into W select * from Trade;
  @name('out') @Hint('index(BySymbol, bust)') on Quote q select w.qty as qty from W w where w.symbol = q.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{qty: 10}, {qty: 2}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{qty: 10}, {qty: 2}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{qty: 10}, {qty: 2}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{qty: 10}, {qty: 2}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{qty: 10}, {qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{qty: 10}, {qty: 2}, {qty: 10}, {qty: 10}]}}}
---
scenario: plan hints change no rows
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') @Hint('force_nested_iter') @Hint('exclude_plan(true)') select t.qty as q, u.bid as b from Trade#length(2) t, Quote#length(2) u where t.symbol = u.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{q: 2, b: 9.5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{q: 2, b: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{q: 2, b: 10.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{q: 2, b: 11.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{q: 2, b: 10.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{q: 10, b: 10.0}]}}}
---
scenario: a subquery without an index
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') @Hint('set_noindex') select (select count(*) from Quote#keepall q where q.symbol = t.symbol) as n from Trade t;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{'n': 4}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{'n': 5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 6}]}}}
---
scenario: locking annotations change no rows
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') @NoLock @Hint('MAX_FILTER_WIDTH=0') select qty from Trade(qty = 1 or symbol = 'IBM');
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
---
scenario: a row pattern that is only iterated puts out nothing
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') @Hint('iterate_only') select * from Reading#keepall match_recognize (measures A.temp as a pattern (A) define A as A.temp > 10);
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: b, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 5}}
---
scenario: aged groups are forgotten
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') @Hint('reclaim_group_aged=2,reclaim_group_freq=1') select symbol, count(*) as n from Trade group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: A, price: 1, qty: 1}, expect: {out: {insert: [{symbol: A, 'n': 1}]}}}
- {time: 1000}
- {send: Trade, event: {symbol: A, price: 1, qty: 1}, expect: {out: {insert: [{symbol: A, 'n': 2}]}}}
- {send: Trade, event: {symbol: B, price: 1, qty: 1}, expect: {out: {insert: [{symbol: B, 'n': 1}]}}}
- {time: 10000}
- {send: Trade, event: {symbol: B, price: 1, qty: 1}, expect: {out: {insert: [{symbol: B, 'n': 1}]}}}
- {send: Trade, event: {symbol: A, price: 1, qty: 1}, expect: {out: {insert: [{symbol: A, 'n': 1}]}}}
---
scenario: aged window groups are forgotten
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') @Hint('reclaim_group_aged=2,reclaim_group_freq=1') select symbol, prevcount(qty) as n from Trade#groupwin(symbol)#length(5);
observe: [out]
steps:
- {send: Trade, event: {symbol: A, price: 1, qty: 1}, expect: {out: {insert: [{symbol: A, 'n': 1}]}}}
- {time: 1000}
- {send: Trade, event: {symbol: A, price: 1, qty: 1}, expect: {out: {insert: [{symbol: A, 'n': 2}]}}}
- {send: Trade, event: {symbol: B, price: 1, qty: 1}, expect: {out: {insert: [{symbol: B, 'n': 1}]}}}
- {time: 10000}
- {send: Trade, event: {symbol: B, price: 1, qty: 1}, expect: {out: {insert: [{symbol: B, 'n': 1}]}}}
- {send: Trade, event: {symbol: A, price: 1, qty: 1}, expect: {out: {insert: [{symbol: A, 'n': 1}]}}}
---
scenario: a filter written with is
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('a') select * from Trade(symbol is 'IBM');
  @name('b') select * from Trade where symbol is 'IBM';
observe: [a, b]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {a: {insert: [{symbol: IBM, price: 12.5, qty: 5}]}, b: {insert: [{symbol: IBM, price: 12.5, qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {a: {insert: [{symbol: IBM, price: 11.0, qty: 5}]}, b: {insert: [{symbol: IBM, price: 11.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {a: {insert: [{symbol: IBM, price: 10.0, qty: 2}]}, b: {insert: [{symbol: IBM, price: 10.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {a: {insert: [{symbol: IBM, price: 12.5, qty: 10}]}, b: {insert: [{symbol: IBM, price: 12.5, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {a: {insert: [{symbol: IBM, price: 10.0, qty: 2}]}, b: {insert: [{symbol: IBM, price: 10.0, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {a: {insert: [{symbol: IBM, price: 10.0, qty: 1}]}, b: {insert: [{symbol: IBM, price: 10.0, qty: 1}]}}}
---
scenario: a cast in a filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade(cast(price, int) = 12);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
---
scenario: a context instead of many statements
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create context C initiated by distinct(symbol) Quote as q;
  @name('out') context C select context.q.symbol as s, count(*) as n from Trade(symbol = context.q.symbol);
observe: [out]
steps:
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{s: IBM, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{s: IBM, 'n': 2}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{s: IBM, 'n': 3}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{s: IBM, 'n': 4}]}}}
---
scenario: keyed partitions with a group by
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C coalesce by consistent_hash_crc32(symbol) from Trade granularity 64 preallocate;
  @name('out') context C select symbol, sum(qty) as total from Trade#time(2 sec) group by symbol output last every 1 sec;
observe: [out]
steps:
- {time: 500}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {time: 2500, expect: {out: {insert: [{symbol: ACME, total: 10}, {symbol: ACME, total: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {time: 3500, expect: {out: {insert: [{symbol: ACME, total: 6}, {symbol: SAP, total: 15}]}}}
- {time: 4500, expect: {out: {insert: [{symbol: ACME, total: null}, {symbol: SAP, total: null}]}}}
- {time: 5500}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {time: 9500, expect: {out: {insert: [{symbol: IBM, total: 10}, {symbol: SAP, total: 2}, {symbol: IBM, total: null}, {symbol: SAP, total: null}]}}}
---
scenario: a pattern ends its own earlier attempt
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty as a, b.bid as b from pattern [every a=Trade -> (b=Quote and not Trade)];
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{a: 10, b: 9.5}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
---
scenario: every on the whole with a guard
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty as a, b.bid as b from pattern [every (a=Trade -> b=Quote(symbol = a.symbol) where timer:within(2 sec))];
observe: [out]
steps:
- {time: 1000}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {time: 1500}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {time: 2000}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {time: 3000}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {time: 4000}
- {time: 4500}
- {time: 5500}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {time: 9500}
---
scenario: an unaliased average of a bound stream
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, avg(price), count(*), sum(price * qty) / sum(qty) from Trade.win:time_batch(2) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {time: 500}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {time: 1500}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {time: 2000, expect: {out: {insert: [{symbol: SAP, 'avg(price)': 11.125, 'count(*)': 4, '(sum(price*qty))/(sum(qty))': 12.055555555555555}, {symbol: IBM, 'avg(price)': 14.0, 'count(*)': 3, '(sum(price*qty))/(sum(qty))': 12.96875}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {time: 2500}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {time: 6500, expect: {out: {insert: [{symbol: SAP, 'avg(price)': null, 'count(*)': 0, '(sum(price*qty))/(sum(qty))': null}, {symbol: ACME, 'avg(price)': 20.0, 'count(*)': 1, '(sum(price*qty))/(sum(qty))': 20.0}, {symbol: IBM, 'avg(price)': 15.5, 'count(*)': 2, '(sum(price*qty))/(sum(qty))': 11.818181818181818}, {symbol: ACME, 'avg(price)': null, 'count(*)': 0, '(sum(price*qty))/(sum(qty))': null}, {symbol: IBM, 'avg(price)': null, 'count(*)': 0, '(sum(price*qty))/(sum(qty))': null}]}}}
---
scenario: a wrapped event inserted and wrapped again
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into V select *, 1 as a from Trade;
  insert into U select *, a + 1 as b from V;
  @name('out') select * from U;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, price: 9.5, qty: 10, a: 1, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 5, a: 1, b: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 2, a: 1, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 1, a: 1, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5, a: 1, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5, a: 1, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 1, a: 1, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 2, a: 1, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5, a: 1, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 1, a: 1, b: 2}]}}}
---
scenario: a wrapped event into a named window
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into V select *, qty * 2 as twice from Trade;
  create window W#length(2) as V;
  insert into W select * from V;
  @name('out') select irstream * from W;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 10, twice: 20}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 2, twice: 4}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 5, twice: 10}], remove: [{symbol: IBM, price: 12.5, qty: 10, twice: 20}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: SAP, price: 9.5, qty: 2, twice: 4}], remove: [{symbol: ACME, price: 10.0, qty: 2, twice: 4}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: ACME, price: 12.5, qty: 10, twice: 20}], remove: [{symbol: ACME, price: 20.0, qty: 5, twice: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 2, twice: 4}], remove: [{symbol: SAP, price: 9.5, qty: 2, twice: 4}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, price: 12.5, qty: 10, twice: 20}], remove: [{symbol: ACME, price: 12.5, qty: 10, twice: 20}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, price: 9.5, qty: 10, twice: 20}], remove: [{symbol: IBM, price: 20.0, qty: 2, twice: 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 5, twice: 10}], remove: [{symbol: SAP, price: 12.5, qty: 10, twice: 20}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 5, twice: 10}], remove: [{symbol: SAP, price: 9.5, qty: 10, twice: 20}]}}}
---
scenario: a copied stream into a window of its source
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into V select * from Trade;
  create window W#length(2) as V;
  insert into W select * from V;
  @name('out') select irstream * from W;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5}], remove: [{symbol: IBM, price: 12.5, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 10}], remove: [{symbol: IBM, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 2}], remove: [{symbol: IBM, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, price: 11.0, qty: 1}], remove: [{symbol: IBM, price: 11.0, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: SAP, price: 12.5, qty: 2}], remove: [{symbol: IBM, price: 10.0, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 1}], remove: [{symbol: ACME, price: 11.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 1}], remove: [{symbol: SAP, price: 12.5, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: SAP, price: 20.0, qty: 2}], remove: [{symbol: ACME, price: 10.0, qty: 1}]}}}
---
scenario: a window declared with select star
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W.std:unique(symbol) as select * from Trade;
  insert into W select * from Trade;
  @name('out') select irstream * from W;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 5}], remove: [{symbol: IBM, price: 12.5, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 2}], remove: [{symbol: IBM, price: 10.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 10}], remove: [{symbol: IBM, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: ACME, price: 12.5, qty: 1}], remove: [{symbol: ACME, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 1}], remove: [{symbol: IBM, price: 11.0, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: SAP, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5}], remove: [{symbol: IBM, price: 20.0, qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 10}], remove: [{symbol: ACME, price: 12.5, qty: 1}]}}}
---
scenario: a star in a join of derived streams
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  insert into X select symbol, avg(price) as p from Trade#length(2);
  insert into Y select symbol, avg(bid) as b from Quote#length(2);
  @name('out') select * from X#lastevent as x, Y#lastevent as y where x.p > y.b;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{x: {p: 11.25, symbol: IBM}, 'y': {b: 10.25, symbol: IBM}}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{x: {p: 16.25, symbol: IBM}, 'y': {b: 10.25, symbol: IBM}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{x: {p: 14.75, symbol: IBM}, 'y': {b: 10.25, symbol: IBM}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{x: {p: 14.75, symbol: IBM}, 'y': {b: 9.5, symbol: ACME}}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{x: {p: 10.25, symbol: IBM}, 'y': {b: 9.5, symbol: ACME}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{x: {p: 10.5, symbol: IBM}, 'y': {b: 9.5, symbol: ACME}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}, expect: {out: {insert: [{x: {p: 10.5, symbol: IBM}, 'y': {b: 10.25, symbol: ACME}}]}}}
---
scenario: two streams derived from one event join twice
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into X select qty from Trade;
  insert into Y select price from Trade;
  @name('out') select irstream qty, price from X#lastevent, Y#lastevent;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10, price: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1, price: 11.0}, {qty: 1, price: 11.0}], remove: [{qty: 10, price: 11.0}, {qty: 1, price: 11.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10, price: 11.0}, {qty: 10, price: 9.5}], remove: [{qty: 1, price: 11.0}, {qty: 10, price: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2, price: 9.5}, {qty: 2, price: 10.0}], remove: [{qty: 10, price: 9.5}, {qty: 2, price: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10, price: 10.0}, {qty: 10, price: 10.0}], remove: [{qty: 2, price: 10.0}, {qty: 10, price: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5, price: 10.0}, {qty: 5, price: 20.0}], remove: [{qty: 10, price: 10.0}, {qty: 5, price: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1, price: 20.0}, {qty: 1, price: 11.0}], remove: [{qty: 5, price: 20.0}, {qty: 1, price: 20.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2, price: 11.0}, {qty: 2, price: 12.5}], remove: [{qty: 1, price: 11.0}, {qty: 2, price: 11.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2, price: 12.5}, {qty: 2, price: 20.0}], remove: [{qty: 2, price: 12.5}, {qty: 2, price: 12.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5, price: 20.0}, {qty: 5, price: 20.0}], remove: [{qty: 2, price: 20.0}, {qty: 5, price: 20.0}]}}}
---
scenario: a stream joins what is derived from it
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into X select sum(qty) as total from Trade;
  @name('out') select irstream qty, total from Trade#lastevent, X#lastevent;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1, total: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1, total: 1}, {qty: 1, total: 2}], remove: [{qty: 1, total: 1}, {qty: 1, total: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1, total: 2}, {qty: 1, total: 3}], remove: [{qty: 1, total: 2}, {qty: 1, total: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1, total: 3}, {qty: 1, total: 4}], remove: [{qty: 1, total: 3}, {qty: 1, total: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5, total: 4}, {qty: 5, total: 9}], remove: [{qty: 1, total: 4}, {qty: 5, total: 4}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{qty: 2, total: 9}, {qty: 2, total: 11}], remove: [{qty: 5, total: 9}, {qty: 2, total: 9}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5, total: 11}, {qty: 5, total: 16}], remove: [{qty: 2, total: 11}, {qty: 5, total: 11}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5, total: 16}, {qty: 5, total: 21}], remove: [{qty: 5, total: 16}, {qty: 5, total: 16}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2, total: 21}, {qty: 2, total: 23}], remove: [{qty: 5, total: 21}, {qty: 2, total: 21}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10, total: 23}, {qty: 10, total: 33}], remove: [{qty: 2, total: 23}, {qty: 10, total: 23}]}}}
---
scenario: a pattern of a stream and what is derived from it
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into X select qty from Trade;
  @name('out') select a.qty as a, b.qty as b from pattern [every a=Trade -> b=X];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 5, b: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 5, b: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 10, b: 10}]}}}
---
scenario: a pattern of a derived stream and its source
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into X select qty from Trade;
  @name('out') select a.qty as a, b.qty as b from pattern [every a=X -> b=Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 5, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 2, b: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 5, b: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 1, b: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 5, b: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 10, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 2, b: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 5, b: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 2, b: 10}]}}}
---
scenario: a subquery on a derived stream lags
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into X select sum(qty) as total from Trade;
  @name('out') select qty, (select total from X#lastevent) as before from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2, before: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10, before: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10, before: 12}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5, before: 22}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5, before: 27}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10, before: 32}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1, before: 42}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2, before: 43}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10, before: 45}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1, before: 55}]}}}
---
scenario: a window's consumer runs before the next inserted event
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#keepall as Trade;
  insert into W select * from Trade#length_batch(2);
  @name('out') select qty, (select count(*) from W) as n from W;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 1}, {qty: 10, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 1, 'n': 3}, {qty: 2, 'n': 4}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 2, 'n': 5}, {qty: 1, 'n': 6}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1, 'n': 7}, {qty: 1, 'n': 8}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5, 'n': 9}, {qty: 5, 'n': 10}]}}}
---
scenario: inserts into a window go before other inserted events
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#keepall as Trade;
  insert into X select qty from Trade;
  insert into W select * from Trade;
  @name('out') select qty, (select count(*) from W) as n from X;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5, 'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1, 'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2, 'n': 4}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1, 'n': 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2, 'n': 6}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 7}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 8}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5, 'n': 9}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 5, 'n': 10}]}}}
---
scenario: timers of two statements feed a third
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into X select count(*) as n from Trade#time_batch(2 sec, 0L);
  insert into Y select sum(qty) as total from Trade#time_batch(2 sec, 0L);
  @name('out') select n, total from X#lastevent, Y#lastevent;
observe: [out]
steps:
- {time: 500}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {time: 1500}
- {time: 2500, expect: {out: {insert: [{'n': 8, total: 34}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {time: 4500, expect: {out: {insert: [{'n': 8, total: 20}, {'n': 2, total: 20}]}}}
- {time: 8500, expect: {out: {insert: [{'n': 2, total: null}, {'n': 0, total: null}]}}}
---
scenario: a timer's insert meets a window expiring at the same time
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert rstream into X select qty from Trade#time(2 sec);
  @name('out') select qty, (select count(*) from Trade#time(2 sec)) as n from X;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {time: 5000, expect: {out: {insert: [{qty: 1, 'n': 9}, {qty: 5, 'n': 9}, {qty: 1, 'n': 9}, {qty: 1, 'n': 9}, {qty: 5, 'n': 0}, {qty: 5, 'n': 0}, {qty: 1, 'n': 0}, {qty: 2, 'n': 0}, {qty: 2, 'n': 0}, {qty: 2, 'n': 0}, {qty: 10, 'n': 0}, {qty: 10, 'n': 0}, {qty: 1, 'n': 0}]}}}
---
scenario: a timer trigger meets a window expiring at the same time
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#time(2 sec) as Trade;
  insert into W select * from Trade;
  @name('out') on pattern [every timer:interval(1 sec)] select count(*) as n, current_timestamp as t from W;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {time: 2000, expect: {out: {insert: [{'n': 2, t: 1000}, {'n': 2, t: 2000}]}}}
- {time: 3000, expect: {out: {insert: [{'n': 0, t: 3000}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {time: 4000, expect: {out: {insert: [{'n': 4, t: 4000}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {time: 5000, expect: {out: {insert: [{'n': 6, t: 5000}]}}}
- {time: 6000, expect: {out: {insert: [{'n': 2, t: 6000}]}}}
- {time: 6500}
- {time: 10500, expect: {out: {insert: [{'n': 0, t: 7000}, {'n': 0, t: 8000}, {'n': 0, t: 9000}, {'n': 0, t: 10000}]}}}
---
scenario: a timer join meets a window expiring at the same time
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select count(*) as n, current_timestamp as t from pattern [every timer:interval(1 sec)] unidirectional, Trade#time(2 sec);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {time: 2000, expect: {out: {insert: [{'n': 1, t: 1000}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {time: 3000, expect: {out: {insert: [{'n': 8, t: 3000}]}}}
- {time: 5000}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {time: 6000, expect: {out: {insert: [{'n': 1, t: 6000}]}}}
- {time: 10000}
