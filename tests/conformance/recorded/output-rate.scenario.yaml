scenario: every minute
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade output every 1 minute;
observe: [out]
steps:
- {time: 30000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {time: 60000}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {time: 90000, expect: {out: {insert: [{qty: 2}, {qty: 5}, {qty: 10}, {qty: 2}, {qty: 1}, {qty: 2}, {qty: 2}, {qty: 5}, {qty: 10}, {qty: 1}]}}}
- {time: 150000}
- {time: 270000}
---
scenario: every with a fraction and a compound period
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('a') select qty from Trade output every 1.5 sec;
  @name('b') select qty from Trade output every 1 sec 500 msec;
observe: [a, b]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {time: 500}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {time: 1500, expect: {a: {insert: [{qty: 10}, {qty: 2}, {qty: 2}, {qty: 2}, {qty: 5}]}, b: {insert: [{qty: 10}, {qty: 2}, {qty: 2}, {qty: 2}, {qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {time: 2500}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {time: 3500, expect: {a: {insert: [{qty: 2}, {qty: 5}, {qty: 2}]}, b: {insert: [{qty: 2}, {qty: 5}, {qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {time: 7500, expect: {a: {insert: [{qty: 5}, {qty: 5}]}, b: {insert: [{qty: 5}, {qty: 5}]}}}
---
scenario: every one event
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#length(1) output every 1 events;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 10}]}}}
---
scenario: the period starts with the first event
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty, current_timestamp as t from Trade output every 2 sec;
observe: [out]
steps:
- {time: 700}
- {send: Trade, event: {symbol: A, price: 1, qty: 1}}
- {time: 2000}
- {time: 2700, expect: {out: {insert: [{qty: 1, t: 2700}]}}}
- {send: Trade, event: {symbol: A, price: 1, qty: 2}}
- {time: 9000, expect: {out: {insert: [{qty: 2, t: 4700}]}}}
---
scenario: a total before any event
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('a') select count(*) as n from Trade output every 1 sec;
  @name('b') select count(*) as n from Trade output snapshot every 1 sec;
  @name('c') select count(*) as n from Trade output last every 1 sec;
  @name('d') select count(*) as n from Trade output all every 1 sec;
  @name('e') select count(*) as n from Trade output first every 1 sec;
observe: [a, b, c, d, e]
steps:
- {time: 2500}
- {send: Trade, event: {symbol: A, price: 1, qty: 1}, expect: {e: {insert: [{'n': 1}]}}}
- {time: 6000, expect: {a: {insert: [{'n': 1}, {'n': 1}, {'n': 1}]}, b: {insert: [{'n': 1}, {'n': 1}, {'n': 1}]}, c: {insert: [{'n': 1}, {'n': 1}, {'n': 1}]}, d: {insert: [{'n': 1}, {'n': 1}, {'n': 1}]}}}
---
scenario: first of a batch
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade#length_batch(2) output first every 3 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}, {qty: 10}]}}}
- {time: 500}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {time: 2500}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {time: 3500}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{qty: 2}, {qty: 2}]}}}
- {time: 4500}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {time: 8500}
---
scenario: first with having and no aggregates
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade having qty > 2 output first every 3 events;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
---
scenario: first on the remove stream
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#time(1 sec) output first every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {time: 1000}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {time: 2000}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 3000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {time: 7000}
---
scenario: first of groups with having
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, sum(qty) as total from Trade#length(3) group by symbol having sum(qty) > 5 output first every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, total: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, total: 6}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {time: 500}
- {time: 2500}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {time: 3500}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, total: 7}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {time: 4500}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, total: 11}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {time: 8500}
---
scenario: first at a time of day
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade output first at (*/2, *, *, *, *);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {time: 60000}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {time: 120000}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {time: 180000}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {time: 300000}
- {time: 360000}
- {time: 420000}
- {time: 480000}
- {time: 540000}
- {time: 600000}
- {time: 840000}
---
scenario: first of groups at a time of day
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, count(*) as n from Trade group by symbol output first at (*/2, *, *, *, *);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: SAP, 'n': 1}]}}}
- {time: 60000}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, 'n': 1}]}}}
- {time: 90000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {time: 120000}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, 'n': 3}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {time: 240000}
- {time: 360000}
- {time: 600000}
---
scenario: all of groups without aggregates
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, qty from Trade group by symbol output all every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {time: 1000}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {time: 2000, expect: {out: {insert: [{symbol: IBM, qty: 5}, {symbol: ACME, qty: 2}, {symbol: SAP, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {time: 3000}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {time: 4000, expect: {out: {insert: [{symbol: IBM, qty: 1}, {symbol: ACME, qty: 2}, {symbol: IBM, qty: 10}, {symbol: ACME, qty: 2}, {symbol: ACME, qty: 1}, {symbol: IBM, qty: 1}, {symbol: SAP, qty: 10}]}}}
- {time: 4500}
- {time: 8500, expect: {out: {insert: [{symbol: IBM, qty: 1}, {symbol: ACME, qty: 1}, {symbol: SAP, qty: 10}, {symbol: IBM, qty: 1}, {symbol: ACME, qty: 1}, {symbol: SAP, qty: 10}]}}}
---
scenario: last of groups without aggregates
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, qty from Trade group by symbol output last every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {time: 500}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {time: 1500}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {time: 2000, expect: {out: {insert: [{symbol: SAP, qty: 2}, {symbol: IBM, qty: 1}, {symbol: ACME, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {time: 6000, expect: {out: {insert: [{symbol: ACME, qty: 5}, {symbol: IBM, qty: 2}]}}}
---
scenario: last of keys without aggregates
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol from Trade group by symbol output last every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {time: 2000, expect: {out: {insert: [{symbol: ACME}]}}}
- {time: 3000}
- {time: 3500}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {time: 4500, expect: {out: {insert: [{symbol: IBM}]}}}
- {time: 6500}
- {time: 8500}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {time: 9500}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {time: 13500, expect: {out: {insert: [{symbol: ACME}, {symbol: IBM}]}}}
---
scenario: a snapshot without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade output snapshot every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {time: 1000}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {time: 6000}
---
scenario: a snapshot of rows and totals without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty, sum(qty) as total from Trade output snapshot every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {time: 2000}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {time: 3000}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {time: 4000}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {time: 8000}
---
scenario: a snapshot of groups without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, sum(qty) as total from Trade group by symbol output snapshot every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {time: 2000, expect: {out: {insert: [{symbol: ACME, total: 2}, {symbol: SAP, total: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 4000, expect: {out: {insert: [{symbol: ACME, total: 2}, {symbol: SAP, total: 2}, {symbol: IBM, total: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {time: 5000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {time: 6000, expect: {out: {insert: [{symbol: ACME, total: 2}, {symbol: SAP, total: 6}, {symbol: IBM, total: 19}]}}}
- {time: 10000, expect: {out: {insert: [{symbol: ACME, total: 2}, {symbol: SAP, total: 6}, {symbol: IBM, total: 19}, {symbol: ACME, total: 2}, {symbol: SAP, total: 6}, {symbol: IBM, total: 19}]}}}
---
scenario: a snapshot of grouped rows without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, qty, sum(qty) as total from Trade group by symbol output snapshot every 2 sec;
observe: [out]
steps:
- {time: 2000}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {time: 4000}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {time: 5000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}}
- {time: 7000}
- {time: 7500}
- {time: 9500}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {time: 13500}
---
scenario: a snapshot of a batch in the making
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('a') select qty from Trade#length_batch(3) output snapshot every 1 sec;
  @name('b') select sum(qty) as total from Trade#time_batch(3 sec) output snapshot every 1 sec;
observe: [a, b]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {time: 2000}
- {time: 3000}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {time: 3500}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {time: 4500, expect: {a: {insert: [{qty: 1}, {qty: 10}]}, b: {insert: [{total: 14}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {time: 8500, expect: {b: {insert: [{total: 14}, {total: 26}, {total: 26}, {total: 26}]}}}
---
scenario: after zero
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('a') select qty from Trade output after 0 events;
  @name('b') select qty from Trade output after 0 sec;
observe: [a, b]
steps:
- {time: 1000}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {a: {insert: [{qty: 5}]}, b: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {a: {insert: [{qty: 5}]}, b: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {a: {insert: [{qty: 10}]}, b: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {a: {insert: [{qty: 2}]}, b: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {a: {insert: [{qty: 5}]}, b: {insert: [{qty: 5}]}}}
- {time: 2000}
- {time: 3000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {a: {insert: [{qty: 2}]}, b: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {a: {insert: [{qty: 1}]}, b: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {a: {insert: [{qty: 10}]}, b: {insert: [{qty: 10}]}}}
- {time: 3500}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {a: {insert: [{qty: 10}]}, b: {insert: [{qty: 10}]}}}
- {time: 4500}
- {time: 8500}
---
scenario: after events then every events
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade output after 2 events last every 2 events;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
---
scenario: after a time with first
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade output after 2 sec first every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {time: 2000}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {time: 4000}
- {time: 5000}
- {time: 6000}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {time: 6500}
- {time: 10500}
---
scenario: after a time with groups
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, count(*) as n from Trade group by symbol output after 3 sec all every 2 sec;
observe: [out]
steps:
- {time: 500}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {time: 1500}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {time: 2500}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {time: 3500}
- {time: 7500}
---
scenario: at hours and minutes in lists and ranges
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select count(*) as n, current_timestamp as t from Trade output snapshot at ([0, 30], [1:2, 5], *, *, *);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {time: 1800000}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 9000000, expect: {out: {insert: [{'n': 8, t: 3600000}, {'n': 8, t: 5400000}, {'n': 8, t: 7200000}, {'n': 8, t: 9000000}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {time: 10800000}
- {time: 12600000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {time: 27000000, expect: {out: {insert: [{'n': 10, t: 18000000}, {'n': 10, t: 19800000}]}}}
---
scenario: at the last day of the month
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select count(*) as n, current_timestamp as t from Trade output snapshot at (0, 0, last, *, *);
observe: [out]
steps:
- {time: 2592000000}
- {time: 3240000000}
- {time: 5832000000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {time: 7128000000}
- {time: 7776000000, expect: {out: {insert: [{'n': 4, t: 7689600000}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {time: 8424000000}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {time: 9720000000}
- {time: 11016000000, expect: {out: {insert: [{'n': 6, t: 10281600000}]}}}
- {time: 16200000000, expect: {out: {insert: [{'n': 6, t: 12960000000}, {'n': 6, t: 15552000000}]}}}
---
scenario: at a day of the week
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select count(*) as n, current_timestamp as t from Trade output snapshot at (0, 12, *, *, 0);
observe: [out]
steps:
- {time: 259200000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {time: 518400000, expect: {out: {insert: [{'n': 1, t: 302400000}]}}}
- {time: 648000000}
- {time: 1166400000, expect: {out: {insert: [{'n': 1, t: 907200000}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {time: 1425600000}
- {time: 1684800000, expect: {out: {insert: [{'n': 5, t: 1512000000}]}}}
- {time: 2203200000, expect: {out: {insert: [{'n': 5, t: 2116800000}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {time: 3240000000, expect: {out: {insert: [{'n': 7, t: 2721600000}]}}}
---
scenario: at in a time zone
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select count(*) as n, current_timestamp as t from Trade output snapshot at (0, 9, *, *, *, 0, 'GMT+2');
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {time: 21600000}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {time: 64800000, expect: {out: {insert: [{'n': 4, t: 25200000}]}}}
- {time: 86400000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {time: 108000000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {time: 151200000, expect: {out: {insert: [{'n': 7, t: 111600000}]}}}
- {time: 172800000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {time: 345600000, expect: {out: {insert: [{'n': 8, t: 198000000}, {'n': 8, t: 284400000}]}}}
---
scenario: when on the totals
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#length(1) output when count_insert_total >= 3 and count_remove > 1;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}, {qty: 2}, {qty: 5}], remove: [{qty: 5}, {qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 2}, {qty: 10}], remove: [{qty: 5}, {qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 5}, {qty: 10}], remove: [{qty: 10}, {qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 1}, {qty: 10}], remove: [{qty: 10}, {qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
---
scenario: when on the time of the last output
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade output when current_timestamp - last_output_timestamp >= 2000;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {time: 1000}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 1}, {qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {time: 4000}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 10}, {qty: 5}, {qty: 5}, {qty: 5}]}}}
- {time: 5000}
- {time: 5500}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {time: 9500}
---
scenario: when on the time of the last output or none
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade output when last_output_timestamp is null or current_timestamp - last_output_timestamp >= 2000;
observe: [out]
steps:
- {time: 1000}
- {time: 2000}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {time: 4000}
- {time: 5000}
- {time: 7000}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 2}, {qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {time: 8000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {time: 9000}
- {time: 13000}
---
scenario: when with a snapshot
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade#length(3) output snapshot when count_insert = 2;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 10}, {qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 1}, {qty: 2}, {qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}, {qty: 10}, {qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}, {qty: 5}, {qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1}, {qty: 10}, {qty: 1}]}}}
---
scenario: when true
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade output when true;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
---
scenario: first when
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Command(action string);
  create variable boolean go = false;
  on Command set go = action = 'open';
  @name('out') select qty from Trade output first when go;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Command, event: {action: close}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Command, event: {action: open}}
- {send: Command, event: {action: open}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Command, event: {action: close}}
- {send: Command, event: {action: close}}
---
scenario: every in a variable number of seconds
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create variable int gap = 1;
  on Alarm set gap = level;
  @name('out') select count(*) as n, current_timestamp as t from Trade output snapshot every gap seconds;
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {time: 1000, expect: {out: {insert: [{'n': 5, t: 1000}]}}}
- {time: 2000, expect: {out: {insert: [{'n': 5, t: 2000}]}}}
- {time: 4000, expect: {out: {insert: [{'n': 5, t: 3000}, {'n': 5, t: 4000}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {time: 8000, expect: {out: {insert: [{'n': 10, t: 6000}]}}}
---
scenario: a limit hint changes nothing
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') @Hint('disable_outputlimit_opt') select irstream symbol, sum(qty) as total from Trade#length(3) group by symbol output last every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 500}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {time: 2000, expect: {out: {insert: [{symbol: IBM, total: 12}], remove: [{symbol: IBM, total: null}]}}}
- {time: 3000}
- {time: 4000}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {time: 8000, expect: {out: {insert: [{symbol: SAP, total: 5}, {symbol: IBM, total: 6}], remove: [{symbol: SAP, total: null}, {symbol: IBM, total: 12}]}}}
---
scenario: output all removes a group as it was when having first passed it
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select irstream k, sum(id) as s from A#keepall group by k having sum(id) > 3 output all every 1 sec;
observe: [out]
steps:
- {send: A, event: {id: 2, k: a}}
- {send: A, event: {id: 3, k: a}}
- {send: A, event: {id: 5, k: b}}
- {time: 1000, expect: {out: {insert: [{k: a, s: 5}, {k: b, s: 5}]}}}
- {send: A, event: {id: 1, k: c}}
- {send: A, event: {id: 1, k: a}}
- {time: 2000, expect: {out: {insert: [{k: a, s: 6}, {k: b, s: 5}], remove: [{k: a, s: 5}, {k: b, s: 5}]}}}
- {send: A, event: {id: 4, k: c}}
- {time: 3000, expect: {out: {insert: [{k: a, s: 6}, {k: b, s: 5}, {k: c, s: 5}], remove: [{k: a, s: 6}, {k: b, s: 5}]}}}
- {time: 4000, expect: {out: {insert: [{k: a, s: 6}, {k: b, s: 5}, {k: c, s: 5}], remove: [{k: a, s: 6}, {k: b, s: 5}, {k: c, s: 5}]}}}
- {send: A, event: {id: -10, k: a}}
- {time: 5000, expect: {out: {insert: [{k: b, s: 5}, {k: c, s: 5}], remove: [{k: a, s: 6}, {k: b, s: 5}, {k: c, s: 5}]}}}
- {send: A, event: {id: 20, k: a}}
- {send: A, event: {id: 1, k: a}}
- {time: 6000, expect: {out: {insert: [{k: a, s: 17}, {k: b, s: 5}, {k: c, s: 5}], remove: [{k: b, s: 5}, {k: c, s: 5}, {k: a, s: 16}]}}}
- {send: A, event: {id: 1, k: d}}
- {send: A, event: {id: 5, k: d}}
- {send: A, event: {id: 5, k: d}}
- {time: 7000, expect: {out: {insert: [{k: a, s: 17}, {k: b, s: 5}, {k: c, s: 5}, {k: d, s: 11}], remove: [{k: a, s: 17}, {k: b, s: 5}, {k: c, s: 5}, {k: d, s: 6}]}}}
---
scenario: output all with order by gives a group one chance to be removed
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select irstream k, sum(id) as s from A#keepall group by k having sum(id) > 3 output all every 1 sec order by k;
observe: [out]
ordered: true
steps:
- {send: A, event: {id: 2, k: a}}
- {send: A, event: {id: 3, k: a}}
- {send: A, event: {id: 5, k: b}}
- {time: 1000, expect: {out: {insert: [{k: a, s: 5}, {k: b, s: 5}]}}}
- {send: A, event: {id: 1, k: c}}
- {send: A, event: {id: 1, k: a}}
- {time: 2000, expect: {out: {insert: [{k: a, s: 6}, {k: b, s: 5}], remove: [{k: a, s: 5}, {k: b, s: 5}]}}}
- {send: A, event: {id: 4, k: c}}
- {time: 3000, expect: {out: {insert: [{k: a, s: 6}, {k: b, s: 5}, {k: c, s: 5}], remove: [{k: a, s: 6}, {k: b, s: 5}]}}}
- {time: 4000, expect: {out: {insert: [{k: a, s: 6}, {k: b, s: 5}, {k: c, s: 5}], remove: [{k: a, s: 6}, {k: b, s: 5}, {k: c, s: 5}]}}}
- {send: A, event: {id: -10, k: a}}
- {time: 5000, expect: {out: {insert: [{k: b, s: 5}, {k: c, s: 5}], remove: [{k: a, s: 6}, {k: b, s: 5}, {k: c, s: 5}]}}}
- {send: A, event: {id: 20, k: a}}
- {send: A, event: {id: 1, k: a}}
- {time: 6000, expect: {out: {insert: [{k: a, s: 17}, {k: b, s: 5}, {k: c, s: 5}], remove: [{k: b, s: 5}, {k: c, s: 5}]}}}
- {send: A, event: {id: 1, k: d}}
- {send: A, event: {id: 5, k: d}}
- {send: A, event: {id: 5, k: d}}
- {time: 7000, expect: {out: {insert: [{k: a, s: 17}, {k: b, s: 5}, {k: c, s: 5}, {k: d, s: 11}], remove: [{k: a, s: 17}, {k: b, s: 5}, {k: c, s: 5}]}}}
---
scenario: output all may remove a group as it was between an arrival and a departure
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select irstream k, sum(id) as s from A#length(2) group by k having sum(id) > 3 output all every 1 sec;
observe: [out]
steps:
- {send: A, event: {id: 2, k: a}}
- {send: A, event: {id: 3, k: a}}
- {send: A, event: {id: 5, k: b}}
- {time: 1000, expect: {out: {insert: [{k: b, s: 5}], remove: [{k: a, s: 5}]}}}
- {send: A, event: {id: 1, k: c}}
- {send: A, event: {id: 1, k: a}}
- {time: 2000, expect: {out: {remove: [{k: b, s: 5}]}}}
- {send: A, event: {id: 4, k: c}}
- {time: 3000, expect: {out: {insert: [{k: c, s: 4}], remove: [{k: c, s: 5}]}}}
- {time: 4000, expect: {out: {insert: [{k: c, s: 4}], remove: [{k: c, s: 4}]}}}
- {send: A, event: {id: -10, k: a}}
- {time: 5000, expect: {out: {insert: [{k: c, s: 4}], remove: [{k: c, s: 4}]}}}
- {send: A, event: {id: 20, k: a}}
- {send: A, event: {id: 1, k: a}}
- {time: 6000, expect: {out: {insert: [{k: a, s: 21}], remove: [{k: c, s: 4}, {k: a, s: 10}]}}}
- {send: A, event: {id: 1, k: d}}
- {send: A, event: {id: 5, k: d}}
- {send: A, event: {id: 5, k: d}}
- {time: 7000, expect: {out: {insert: [{k: d, s: 10}], remove: [{k: a, s: 21}, {k: d, s: 6}]}}}
---
scenario: output all gives a group another chance before each event of a batch
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select irstream k, sum(id) as s from A#length_batch(3) group by k having sum(id) > 3 output all every 1 sec;
observe: [out]
steps:
- {send: A, event: {id: 2, k: a}}
- {send: A, event: {id: 3, k: a}}
- {send: A, event: {id: 5, k: a}}
- {time: 1000, expect: {out: {insert: [{k: a, s: 10}], remove: [{k: a, s: 5}]}}}
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 1, k: b}}
- {send: A, event: {id: 4, k: b}}
- {time: 2000, expect: {out: {insert: [{k: b, s: 5}], remove: [{k: a, s: 10}]}}}
- {send: A, event: {id: 1, k: b}}
- {send: A, event: {id: 9, k: c}}
- {send: A, event: {id: 1, k: c}}
- {time: 3000, expect: {out: {insert: [{k: c, s: 10}], remove: [{k: b, s: 5}, {k: c, s: 9}]}}}
- {time: 4000, expect: {out: {insert: [{k: c, s: 10}], remove: [{k: c, s: 10}]}}}
---
scenario: output all by events has no removal for a group that having never passed
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select rstream k, count(*) as c from A#time(2 sec) group by k having count(*) > 1 output all every 3 events;
observe: [out]
steps:
- {send: A, event: {id: 2, k: a}}
- {send: A, event: {id: 3, k: a}}
- {send: A, event: {id: 5, k: b}}
- {time: 1000}
- {send: A, event: {id: 1, k: b}}
- {send: A, event: {id: 1, k: b}}
- {send: A, event: {id: 4, k: a}, expect: {out: {insert: [{k: a, c: 2}, {k: b, c: 2}]}}}
- {time: 2000, expect: {out: {insert: [{k: a, c: 3}, {k: b, c: 3}]}}}
- {send: A, event: {id: 1, k: b}}
- {send: A, event: {id: 9, k: c}}
- {send: A, event: {id: 1, k: c}, expect: {out: {insert: [{k: b, c: 2}]}}}
- {time: 3000, expect: {out: {insert: [{k: b, c: 3}, {k: c, c: 2}]}}}
- {time: 4000, expect: {out: {insert: [{k: c, c: 2}]}}}
---
scenario: a rollup's output all gives a group one chance to be removed
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select irstream k, sum(id) as s from A#length(3) group by rollup(k) having sum(id) > 3 output all every 1 sec;
observe: [out]
steps:
- {send: A, event: {id: 2, k: a}}
- {send: A, event: {id: 3, k: a}}
- {send: A, event: {id: 5, k: b}}
- {time: 1000, expect: {out: {insert: [{k: a, s: 5}, {k: b, s: 5}, {k: null, s: 10}]}}}
- {send: A, event: {id: 1, k: c}}
- {send: A, event: {id: 1, k: a}}
- {time: 2000, expect: {out: {insert: [{k: b, s: 5}, {k: null, s: 7}], remove: [{k: a, s: 5}, {k: b, s: 5}, {k: null, s: 10}]}}}
- {send: A, event: {id: 4, k: c}}
- {time: 3000, expect: {out: {insert: [{k: c, s: 5}, {k: null, s: 6}], remove: [{k: b, s: 5}, {k: null, s: 7}]}}}
- {time: 4000, expect: {out: {insert: [{k: c, s: 5}, {k: null, s: 6}], remove: [{k: c, s: 5}, {k: null, s: 6}]}}}
- {send: A, event: {id: -10, k: a}}
- {time: 5000, expect: {out: {insert: [{k: c, s: 4}], remove: [{k: c, s: 5}, {k: null, s: 6}]}}}
- {send: A, event: {id: 20, k: a}}
- {send: A, event: {id: 1, k: a}}
- {time: 6000, expect: {out: {insert: [{k: a, s: 11}, {k: null, s: 11}], remove: [{k: c, s: 4}]}}}
---
scenario: events that only leave do not use up output first
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select id from A#time(3 sec) output first every 2 sec;
  @name('out1') select id, count(*) as c from A#time(3 sec) output first every 2 sec;
  @name('out2') select irstream id from A#time(3 sec) output first every 2 sec;
  @name('out3') select count(*) as c from A#time(3 sec) output first every 2 sec;
observe: [out, out1, out2, out3]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{id: 1}]}, out1: {insert: [{id: 1, c: 1}]}, out2: {insert: [{id: 1}]}, out3: {insert: [{c: 1}]}}}
- {time: 2001}
- {time: 3000, expect: {out2: {remove: [{id: 1}]}, out3: {insert: [{c: 0}]}}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{id: 2}]}, out1: {insert: [{id: 2, c: 1}]}}}
- {send: A, event: {id: 3}}
---
scenario: the totals of a unidirectional join run on under output all, last and a grouped first
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  @name('out') select a.k as k, sum(a.id) as s from A a unidirectional, B#keepall b where a.k = b.k group by a.k output all every 2 sec;
  @name('out1') select sum(a.id) as s from A a unidirectional, B#keepall b where a.k = b.k output last every 2 sec;
  @name('out2') select a.k as k, sum(a.id) as s from A a unidirectional, B#keepall b where a.k = b.k group by a.k output first every 2 sec;
  @name('out3') select sum(a.id) as s from A a unidirectional, B#keepall b where a.k = b.k output first every 2 sec;
  @name('out4') select a.id as id, sum(a.id) as s from A a unidirectional, B#keepall b where a.k = b.k output last every 2 sec;
  @name('out5') select sum(a.id) as s from A a unidirectional, B#keepall b where a.k = b.k output every 2 sec;
observe: [out, out1, out2, out3, out4, out5]
steps:
- {send: B, event: {id: 0, k: a}}
- {send: A, event: {id: 1, k: a}, expect: {out2: {insert: [{k: a, s: 1}]}, out3: {insert: [{s: 1}]}}}
- {send: A, event: {id: 2, k: a}}
- {time: 2000, expect: {out: {insert: [{k: a, s: 3}]}, out1: {insert: [{s: 3}]}, out4: {insert: [{id: 2, s: 2}]}, out5: {insert: [{s: 1}, {s: 2}]}}}
- {send: A, event: {id: 4, k: a}, expect: {out2: {insert: [{k: a, s: 7}]}, out3: {insert: [{s: 4}]}}}
- {time: 4000, expect: {out: {insert: [{k: a, s: 7}]}, out1: {insert: [{s: 7}]}, out4: {insert: [{id: 4, s: 4}]}, out5: {insert: [{s: 4}]}}}
---
scenario: the totals of a unidirectional join start afresh under output last and all with order by
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  @name('out') select irstream sum(a.id) as s from A a unidirectional, B#keepall b where a.k = b.k output last every 2 sec order by s;
  @name('out1') select irstream a.k as k, sum(a.id) as s from A a unidirectional, B#keepall b where a.k = b.k group by a.k output all every 2 sec order by k;
observe: [out, out1]
ordered: true
steps:
- {send: B, event: {id: 0, k: a}}
- {send: B, event: {id: 0, k: b}}
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: a}}
- {time: 2000, expect: {out: {insert: [{s: 2}], remove: [{s: null}]}, out1: {insert: [{k: a, s: 2}], remove: [{k: a, s: null}]}}}
- {send: A, event: {id: 4, k: b}}
- {send: A, event: {id: 8, k: a}}
- {time: 4000, expect: {out: {insert: [{s: 8}], remove: [{s: null}]}, out1: {insert: [{k: a, s: 8}, {k: b, s: null}], remove: [{k: a, s: 2}, {k: b, s: null}]}}}
