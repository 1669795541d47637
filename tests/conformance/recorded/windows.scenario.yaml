scenario: a window's size may be an expression
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#length(1 + 1);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 5}]}}}
---
scenario: a period in fractional seconds
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#time(1.5);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {time: 1000}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {time: 3000, expect: {out: {remove: [{qty: 5}, {qty: 5}, {qty: 5}]}}}
- {time: 5000}
- {time: 7000}
- {time: 7500}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {time: 8500}
- {time: 12500, expect: {out: {remove: [{qty: 10}, {qty: 1}, {qty: 1}, {qty: 10}, {qty: 1}]}}}
---
scenario: a period from an expression
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#time((1 + 1) seconds);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {time: 2000, expect: {out: {remove: [{qty: 5}, {qty: 2}, {qty: 5}, {qty: 5}, {qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {time: 3000, expect: {out: {remove: [{qty: 10}, {qty: 10}, {qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {time: 7000, expect: {out: {remove: [{qty: 2}, {qty: 5}, {qty: 2}]}}}
---
scenario: a batch period in plain seconds
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#time_batch(2);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {time: 4000, expect: {out: {insert: [{qty: 2}, {qty: 10}, {qty: 2}, {qty: 10}, {qty: 10}, {qty: 1}, {qty: 10}, {qty: 2}, {qty: 1}, {qty: 2}, {qty: 5}, {qty: 10}, {qty: 2}, {qty: 2}], remove: [{qty: 2}, {qty: 10}, {qty: 2}, {qty: 10}, {qty: 10}, {qty: 1}, {qty: 10}, {qty: 2}, {qty: 1}, {qty: 2}, {qty: 5}, {qty: 10}, {qty: 2}, {qty: 2}]}}}
---
scenario: every spelling of the short units
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('a') select rstream qty from Trade#time(1 second 500 millisecond);
  @name('b') select rstream qty from Trade#time(0.05 minutes);
  @name('c') select rstream qty from Trade#time(2000000 usec);
  @name('d') select rstream qty from Trade#time(1 SEC 1000 microseconds);
observe: [a, b, c, d]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {time: 1000}
- {time: 1500, expect: {a: {insert: [{qty: 5}]}, d: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {time: 2500, expect: {c: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {time: 3500, expect: {a: {insert: [{qty: 1}, {qty: 2}]}, b: {insert: [{qty: 5}]}, c: {insert: [{qty: 1}, {qty: 2}]}, d: {insert: [{qty: 1}, {qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {time: 4500, expect: {a: {insert: [{qty: 5}]}, b: {insert: [{qty: 1}, {qty: 2}]}, c: {insert: [{qty: 5}]}, d: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {time: 8500, expect: {a: {insert: [{qty: 5}, {qty: 10}, {qty: 2}, {qty: 2}, {qty: 2}]}, b: {insert: [{qty: 5}, {qty: 5}, {qty: 10}, {qty: 2}, {qty: 2}, {qty: 2}]}, c: {insert: [{qty: 5}, {qty: 10}, {qty: 2}, {qty: 2}, {qty: 2}]}, d: {insert: [{qty: 5}, {qty: 10}, {qty: 2}, {qty: 2}, {qty: 2}]}}}
---
scenario: weeks and days
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select rstream qty, current_timestamp as t from Trade#time(1 week 1 days);
observe: [out]
steps:
- {time: 172800000}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {time: 518400000}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {time: 1900800000, expect: {out: {insert: [{qty: 10, t: 864000000}, {qty: 10, t: 864000000}, {qty: 10, t: 864000000}, {qty: 10, t: 864000000}, {qty: 10, t: 864000000}, {qty: 5, t: 864000000}, {qty: 10, t: 864000000}, {qty: 2, t: 1209600000}, {qty: 1, t: 1209600000}, {qty: 10, t: 1209600000}, {qty: 1, t: 1209600000}, {qty: 1, t: 1209600000}]}}}
---
scenario: a month follows the calendar
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select rstream qty, current_timestamp as t from Trade#time(1 month);
observe: [out]
steps:
- {time: 648000000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {time: 1296000000}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {time: 2592000000}
- {time: 5184000000, expect: {out: {insert: [{qty: 2, t: 3326400000}, {qty: 5, t: 3326400000}, {qty: 1, t: 3326400000}, {qty: 2, t: 3326400000}, {qty: 5, t: 3974400000}, {qty: 2, t: 3974400000}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {time: 5832000000}
- {time: 8424000000, expect: {out: {insert: [{qty: 5, t: 7862400000}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {time: 13608000000, expect: {out: {insert: [{qty: 1, t: 11016000000}]}}}
---
scenario: a yearly batch follows the calendar
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select count(*) as n, current_timestamp as t from Trade#time_batch(1 year);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {time: 30000000000}
- {time: 45000000000, expect: {out: {insert: [{'n': 2, t: 31536000000}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {time: 60000000000}
- {time: 75000000000, expect: {out: {insert: [{'n': 8, t: 63072000000}]}}}
- {time: 135000000000, expect: {out: {insert: [{'n': 0, t: 94694400000}]}}}
---
scenario: a monthly batch from a reference point
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select count(*) as n, current_timestamp as t from Trade#time_batch(1 month, 0L);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {time: 1296000000}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {time: 2592000000}
- {time: 3888000000, expect: {out: {insert: [{'n': 11, t: 2678400000}]}}}
- {time: 9072000000, expect: {out: {insert: [{'n': 0, t: 5097600000}]}}}
---
scenario: a reference point in the future
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty, current_timestamp as t from Trade#time_batch(2 sec, 10500L);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {time: 500, expect: {out: {insert: [{qty: 5, t: 500}, {qty: 10, t: 500}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {time: 1500}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {time: 2500, expect: {out: {insert: [{qty: 1, t: 2500}, {qty: 5, t: 2500}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {time: 3500}
- {time: 4500, expect: {out: {insert: [{qty: 2, t: 4500}, {qty: 2, t: 4500}]}}}
- {time: 5000}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {time: 9000, expect: {out: {insert: [{qty: 2, t: 6500}, {qty: 10, t: 6500}]}}}
---
scenario: a reference point that is an int
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade#time_batch(2 sec, 500);
observe: [out]
steps:
- {time: 1000}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {time: 3000, expect: {out: {insert: [{qty: 10}, {qty: 5}, {qty: 10}, {qty: 10}, {qty: 10}, {qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {time: 5000, expect: {out: {insert: [{qty: 5}, {qty: 10}, {qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {time: 9000, expect: {out: {insert: [{qty: 1}]}}}
---
scenario: a batch keeps its rhythm after a silence
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty, current_timestamp as t from Trade#time_batch(1 sec);
observe: [out]
steps:
- {time: 300}
- {send: Trade, event: {symbol: A, price: 1, qty: 1}}
- {time: 5000, expect: {out: {insert: [{qty: 1, t: 1300}], remove: [{qty: 1, t: 2300}]}}}
- {send: Trade, event: {symbol: A, price: 1, qty: 2}}
- {time: 5300, expect: {out: {insert: [{qty: 2, t: 5300}]}}}
- {time: 9000, expect: {out: {remove: [{qty: 2, t: 6300}]}}}
---
scenario: time or length restarts its timer after a full batch
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty, current_timestamp as t from Trade#time_length_batch(2 sec, 2);
observe: [out]
steps:
- {send: Trade, event: {symbol: A, price: 1, qty: 1}}
- {time: 500}
- {send: Trade, event: {symbol: A, price: 1, qty: 2}, expect: {out: {insert: [{qty: 1, t: 500}, {qty: 2, t: 500}]}}}
- {time: 2000}
- {send: Trade, event: {symbol: A, price: 1, qty: 3}}
- {time: 2500, expect: {out: {insert: [{qty: 3, t: 2500}], remove: [{qty: 1, t: 2500}, {qty: 2, t: 2500}]}}}
- {time: 4000}
- {time: 9000, expect: {out: {remove: [{qty: 3, t: 4500}]}}}
- {send: Trade, event: {symbol: A, price: 1, qty: 4}}
- {time: 12000, expect: {out: {insert: [{qty: 4, t: 11000}]}}}
---
scenario: time or length with only one flag
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('a') select count(*) as n from Trade#time_length_batch(2 sec, 3, 'FORCE_UPDATE');
  @name('b') select count(*) as n from Trade#time_length_batch(2 sec, 3, 'START_EAGER');
observe: [a, b]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {a: {insert: [{'n': 3}]}, b: {insert: [{'n': 3}]}}}
- {time: 500}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {time: 1500}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {a: {insert: [{'n': 3}]}, b: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {a: {insert: [{'n': 3}]}, b: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {a: {insert: [{'n': 3}]}, b: {insert: [{'n': 3}]}}}
- {time: 5500, expect: {a: {insert: [{'n': 0}, {'n': 0}]}, b: {insert: [{'n': 0}, {'n': 0}]}}}
---
scenario: a forced batch with groups
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, count(*) as n from Trade#time_batch(1 sec, 'FORCE_UPDATE') group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {time: 1000, expect: {out: {insert: [{symbol: SAP, 'n': 2}]}}}
- {time: 2000, expect: {out: {insert: [{symbol: SAP, 'n': 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {time: 3000, expect: {out: {insert: [{symbol: IBM, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {time: 5000, expect: {out: {insert: [{symbol: IBM, 'n': 1}, {symbol: IBM, 'n': 0}]}}}
- {time: 6000}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {time: 10000, expect: {out: {insert: [{symbol: SAP, 'n': 1}, {symbol: ACME, 'n': 1}, {symbol: IBM, 'n': 3}, {symbol: SAP, 'n': 0}, {symbol: ACME, 'n': 0}, {symbol: IBM, 'n': 0}]}}}
---
scenario: a forced batch without aggregates
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#time_batch(1 sec, 'FORCE_UPDATE, START_EAGER');
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {time: 1000, expect: {out: {insert: [{qty: 10}, {qty: 2}, {qty: 5}, {qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {time: 5000, expect: {out: {insert: [{qty: 10}, {qty: 10}, {qty: 5}, {qty: 5}, {qty: 10}, {qty: 10}, {qty: 1}, {qty: 5}, {qty: 5}], remove: [{qty: 10}, {qty: 2}, {qty: 5}, {qty: 5}, {qty: 10}, {qty: 10}, {qty: 5}, {qty: 5}, {qty: 10}, {qty: 10}, {qty: 1}, {qty: 5}, {qty: 5}]}}}
---
scenario: an external time that goes back
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select irstream ts from Sample#ext_timed(ts, 2 sec);
observe: [out]
steps:
- {send: Sample, event: {sensor: a, ts: 5000}, expect: {out: {insert: [{ts: 5000}]}}}
- {send: Sample, event: {sensor: a, ts: 1000}, expect: {out: {insert: [{ts: 1000}]}}}
- {send: Sample, event: {sensor: a, ts: 6000}, expect: {out: {insert: [{ts: 6000}]}}}
- {send: Sample, event: {sensor: a, ts: 7000}, expect: {out: {insert: [{ts: 7000}], remove: [{ts: 5000}, {ts: 1000}]}}}
- {send: Sample, event: {sensor: a, ts: 3000}, expect: {out: {insert: [{ts: 3000}]}}}
- {send: Sample, event: {sensor: a, ts: 9500}, expect: {out: {insert: [{ts: 9500}], remove: [{ts: 6000}, {ts: 7000}, {ts: 3000}]}}}
---
scenario: an external time from an expression
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select irstream ts from Sample#ext_timed(ts * 2, 3);
observe: [out]
steps:
- {send: Sample, event: {sensor: a, ts: 500, level: 2}, expect: {out: {insert: [{ts: 500}]}}}
- {send: Sample, event: {sensor: b, ts: 1000, level: 1}, expect: {out: {insert: [{ts: 1000}]}}}
- {send: Sample, event: {sensor: a, ts: 3500, level: 3}, expect: {out: {insert: [{ts: 3500}], remove: [{ts: 500}, {ts: 1000}]}}}
- {send: Sample, event: {sensor: a, ts: 6000, level: 1}, expect: {out: {insert: [{ts: 6000}], remove: [{ts: 3500}]}}}
- {send: Sample, event: {sensor: a, ts: 8500, level: 2}, expect: {out: {insert: [{ts: 8500}], remove: [{ts: 6000}]}}}
- {send: Sample, event: {sensor: a, ts: 11000, level: 2}, expect: {out: {insert: [{ts: 11000}], remove: [{ts: 8500}]}}}
- {send: Sample, event: {sensor: b, ts: 11000, level: 2}, expect: {out: {insert: [{ts: 11000}]}}}
- {send: Sample, event: {sensor: a, ts: 13500, level: 3}, expect: {out: {insert: [{ts: 13500}], remove: [{ts: 11000}, {ts: 11000}]}}}
- {send: Sample, event: {sensor: a, ts: 14500, level: 2}, expect: {out: {insert: [{ts: 14500}]}}}
- {send: Sample, event: {sensor: a, ts: 15000, level: 1}, expect: {out: {insert: [{ts: 15000}], remove: [{ts: 13500}]}}}
---
scenario: an external time that is an int
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select irstream temp from Reading#ext_timed(temp, 10 msec);
observe: [out]
steps:
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{temp: 15}]}}}
- {time: 1000}
- {time: 1500}
- {time: 2500}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{temp: 25}], remove: [{temp: 15}]}}}
- {send: Reading, event: {sensor: b, temp: 5}, expect: {out: {insert: [{temp: 5}]}}}
- {send: Reading, event: {sensor: b, temp: 5}, expect: {out: {insert: [{temp: 5}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{temp: 30}]}}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{temp: 20}]}}}
- {time: 4500}
- {time: 5000}
- {time: 5500}
- {send: Reading, event: {sensor: b, temp: 5}, expect: {out: {insert: [{temp: 5}]}}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{temp: 5}]}}}
- {time: 9500}
---
scenario: an external batch with a late event
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select irstream ts from Sample#ext_timed_batch(ts, 2 sec);
observe: [out]
steps:
- {send: Sample, event: {sensor: a, ts: 5000}}
- {send: Sample, event: {sensor: a, ts: 1000}}
- {send: Sample, event: {sensor: a, ts: 7000}, expect: {out: {insert: [{ts: 5000}, {ts: 1000}]}}}
- {send: Sample, event: {sensor: a, ts: 6000}}
- {send: Sample, event: {sensor: a, ts: 12000}, expect: {out: {insert: [{ts: 7000}, {ts: 6000}], remove: [{ts: 5000}, {ts: 1000}]}}}
- {send: Sample, event: {sensor: a, ts: 12999}}
- {send: Sample, event: {sensor: a, ts: 13000}, expect: {out: {insert: [{ts: 12000}, {ts: 12999}], remove: [{ts: 7000}, {ts: 6000}]}}}
---
scenario: an external batch whose first event is past the reference
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select irstream ts from Sample#ext_timed_batch(ts, 2 sec, 500L);
observe: [out]
steps:
- {send: Sample, event: {sensor: a, ts: 9000}}
- {send: Sample, event: {sensor: a, ts: 10499}}
- {send: Sample, event: {sensor: a, ts: 10500}, expect: {out: {insert: [{ts: 9000}, {ts: 10499}]}}}
- {send: Sample, event: {sensor: a, ts: 20000}, expect: {out: {insert: [{ts: 10500}], remove: [{ts: 9000}, {ts: 10499}]}}}
---
scenario: time to live
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select irstream ts from Sample#timetolive(ts + 1000);
observe: [out]
steps:
- {time: 1000}
- {time: 3000}
- {time: 4000}
- {send: Sample, event: {sensor: a, ts: 0, level: 2}, expect: {out: {insert: [{ts: 0}], remove: [{ts: 0}]}}}
- {send: Sample, event: {sensor: a, ts: 1000, level: 1}, expect: {out: {insert: [{ts: 1000}], remove: [{ts: 1000}]}}}
- {send: Sample, event: {sensor: a, ts: 1000, level: 2}, expect: {out: {insert: [{ts: 1000}], remove: [{ts: 1000}]}}}
- {time: 5000}
- {send: Sample, event: {sensor: a, ts: 1000, level: 3}, expect: {out: {insert: [{ts: 1000}], remove: [{ts: 1000}]}}}
- {send: Sample, event: {sensor: a, ts: 1500, level: 2}, expect: {out: {insert: [{ts: 1500}], remove: [{ts: 1500}]}}}
- {time: 5500}
- {send: Sample, event: {sensor: a, ts: 2500, level: 1}, expect: {out: {insert: [{ts: 2500}], remove: [{ts: 2500}]}}}
- {send: Sample, event: {sensor: a, ts: 2500, level: 3}, expect: {out: {insert: [{ts: 2500}], remove: [{ts: 2500}]}}}
- {send: Sample, event: {sensor: b, ts: 3500, level: 2}, expect: {out: {insert: [{ts: 3500}], remove: [{ts: 3500}]}}}
- {send: Sample, event: {sensor: b, ts: 4500, level: 2}, expect: {out: {insert: [{ts: 4500}], remove: [{ts: 4500}]}}}
- {time: 9500}
---
scenario: time order with equal and late stamps
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select irstream level, current_timestamp as t from Sample#time_order(ts, 2 sec);
observe: [out]
ordered: true
steps:
- {time: 3000}
- {send: Sample, event: {sensor: a, ts: 2500, level: 1}, expect: {out: {insert: [{level: 1, t: 3000}]}}}
- {send: Sample, event: {sensor: a, ts: 2000, level: 2}, expect: {out: {insert: [{level: 2, t: 3000}]}}}
- {send: Sample, event: {sensor: a, ts: 2500, level: 3}, expect: {out: {insert: [{level: 3, t: 3000}]}}}
- {send: Sample, event: {sensor: a, ts: 1000, level: 4}, expect: {out: {insert: [{level: 4, t: 3000}], remove: [{level: 4, t: 3000}]}}}
- {send: Sample, event: {sensor: a, ts: 1001, level: 5}, expect: {out: {insert: [{level: 5, t: 3000}]}}}
- {send: Sample, event: {sensor: a, ts: 9000, level: 6}, expect: {out: {insert: [{level: 6, t: 3000}]}}}
- {time: 20000, expect: {out: {remove: [{level: 5, t: 3001}, {level: 2, t: 4000}, {level: 1, t: 4500}, {level: 3, t: 4500}, {level: 6, t: 11000}]}}}
---
scenario: sort with ties and nulls
epl: |
  create schema Score(player string, points int);
  @name('out') select irstream player, points from Score#sort(2, points);
observe: [out]
steps:
- {send: Score, event: {player: ann, points: 1}, expect: {out: {insert: [{player: ann, points: 1}]}}}
- {send: Score, event: {player: bob, points: 9}, expect: {out: {insert: [{player: bob, points: 9}]}}}
- {send: Score, event: {player: ann, points: null}, expect: {out: {insert: [{player: ann, points: null}], remove: [{player: bob, points: 9}]}}}
- {send: Score, event: {player: ann, points: 9}, expect: {out: {insert: [{player: ann, points: 9}], remove: [{player: ann, points: 9}]}}}
- {send: Score, event: {player: di, points: 7}, expect: {out: {insert: [{player: di, points: 7}], remove: [{player: di, points: 7}]}}}
- {send: Score, event: {player: ann, points: 3}, expect: {out: {insert: [{player: ann, points: 3}], remove: [{player: ann, points: 3}]}}}
- {send: Score, event: {player: null, points: 5}, expect: {out: {insert: [{player: null, points: 5}], remove: [{player: null, points: 5}]}}}
- {send: Score, event: {player: di, points: null}, expect: {out: {insert: [{player: di, points: null}], remove: [{player: ann, points: 1}]}}}
- {send: Score, event: {player: di, points: 1}, expect: {out: {insert: [{player: di, points: 1}], remove: [{player: di, points: 1}]}}}
- {send: Score, event: {player: cy, points: 1}, expect: {out: {insert: [{player: cy, points: 1}], remove: [{player: cy, points: 1}]}}}
---
scenario: sort by an expression and by text
epl: |
  create schema Score(player string, points int);
  @name('out') select irstream player, points from Score#sort(2, points % 3 desc, player);
observe: [out]
steps:
- {send: Score, event: {player: bob, points: 7}, expect: {out: {insert: [{player: bob, points: 7}]}}}
- {send: Score, event: {player: ann, points: 7}, expect: {out: {insert: [{player: ann, points: 7}]}}}
- {send: Score, event: {player: cy, points: 9}, expect: {out: {insert: [{player: cy, points: 9}], remove: [{player: cy, points: 9}]}}}
- {send: Score, event: {player: di, points: 1}, expect: {out: {insert: [{player: di, points: 1}], remove: [{player: di, points: 1}]}}}
- {send: Score, event: {player: cy, points: 1}, expect: {out: {insert: [{player: cy, points: 1}], remove: [{player: cy, points: 1}]}}}
- {send: Score, event: {player: ann, points: 3}, expect: {out: {insert: [{player: ann, points: 3}], remove: [{player: ann, points: 3}]}}}
- {send: Score, event: {player: ann, points: 1}, expect: {out: {insert: [{player: ann, points: 1}], remove: [{player: bob, points: 7}]}}}
- {send: Score, event: {player: ann, points: 3}, expect: {out: {insert: [{player: ann, points: 3}], remove: [{player: ann, points: 3}]}}}
- {send: Score, event: {player: bob, points: 5}, expect: {out: {insert: [{player: bob, points: 5}], remove: [{player: ann, points: 7}]}}}
- {send: Score, event: {player: cy, points: 7}, expect: {out: {insert: [{player: cy, points: 7}], remove: [{player: cy, points: 7}]}}}
---
scenario: rank with two keys and ties
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream * from Trade#rank(symbol, qty, 2, price desc);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, price: 10.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 1}], remove: [{symbol: IBM, price: 9.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 1}], remove: [{symbol: SAP, price: 10.0, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 10}], remove: [{symbol: IBM, price: 12.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 5}], remove: [{symbol: IBM, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: SAP, price: 12.5, qty: 2}], remove: [{symbol: IBM, price: 11.0, qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, price: 10.0, qty: 1}], remove: [{symbol: SAP, price: 10.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 5}], remove: [{symbol: IBM, price: 10.0, qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, price: 10.0, qty: 10}], remove: [{symbol: SAP, price: 10.0, qty: 10}]}}}
---
scenario: rank replaces an event with a worse one
epl: |
  create schema Score(player string, points int);
  @name('out') select irstream * from Score#rank(player, 2, points desc);
observe: [out]
steps:
- {send: Score, event: {player: a, points: 9}, expect: {out: {insert: [{player: a, points: 9}]}}}
- {send: Score, event: {player: b, points: 7}, expect: {out: {insert: [{player: b, points: 7}]}}}
- {send: Score, event: {player: a, points: 1}, expect: {out: {insert: [{player: a, points: 1}], remove: [{player: a, points: 9}]}}}
- {send: Score, event: {player: c, points: 1}, expect: {out: {insert: [{player: c, points: 1}], remove: [{player: a, points: 1}]}}}
- {send: Score, event: {player: d, points: 5}, expect: {out: {insert: [{player: d, points: 5}], remove: [{player: c, points: 1}]}}}
- {send: Score, event: {player: b, points: 5}, expect: {out: {insert: [{player: b, points: 5}], remove: [{player: b, points: 7}]}}}
- {send: Score, event: {player: e, points: 5}, expect: {out: {insert: [{player: e, points: 5}], remove: [{player: d, points: 5}]}}}
---
scenario: unique with null keys
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select irstream * from Reading#unique(sensor);
observe: [out]
steps:
- {send: Reading, event: {sensor: null, temp: 25}, expect: {out: {insert: [{sensor: null, temp: 25}]}}}
- {send: Reading, event: {sensor: b, temp: 20}, expect: {out: {insert: [{sensor: b, temp: 20}]}}}
- {send: Reading, event: {sensor: null, temp: 30}, expect: {out: {insert: [{sensor: null, temp: 30}], remove: [{sensor: null, temp: 25}]}}}
- {send: Reading, event: {sensor: a, temp: null}, expect: {out: {insert: [{sensor: a, temp: null}]}}}
- {send: Reading, event: {sensor: null, temp: 15}, expect: {out: {insert: [{sensor: null, temp: 15}], remove: [{sensor: null, temp: 30}]}}}
- {send: Reading, event: {sensor: b, temp: null}, expect: {out: {insert: [{sensor: b, temp: null}], remove: [{sensor: b, temp: 20}]}}}
- {send: Reading, event: {sensor: null, temp: null}, expect: {out: {insert: [{sensor: null, temp: null}], remove: [{sensor: null, temp: 15}]}}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{sensor: a, temp: 10}], remove: [{sensor: a, temp: null}]}}}
- {send: Reading, event: {sensor: b, temp: 10}, expect: {out: {insert: [{sensor: b, temp: 10}], remove: [{sensor: b, temp: null}]}}}
- {send: Reading, event: {sensor: b, temp: 5}, expect: {out: {insert: [{sensor: b, temp: 5}], remove: [{sensor: b, temp: 10}]}}}
---
scenario: unique on an array
epl: |
  create schema Post(topic string, tags string[], codes int[]);
  @name('out') select irstream topic from Post#unique(tags);
observe: [out]
steps:
- {send: Post, event: {topic: b, tags: null, codes: null}, expect: {out: {insert: [{topic: b}]}}}
- {send: Post, event: {topic: a, tags: null, codes: [2]}, expect: {out: {insert: [{topic: a}], remove: [{topic: b}]}}}
- {send: Post, event: {topic: b, tags: [], codes: []}, expect: {out: {insert: [{topic: b}]}}}
- {send: Post, event: {topic: a, tags: [], codes: [2]}, expect: {out: {insert: [{topic: a}], remove: [{topic: b}]}}}
- {send: Post, event: {topic: null, tags: [a, b], codes: [2]}, expect: {out: {insert: [{topic: null}]}}}
- {send: Post, event: {topic: null, tags: [], codes: []}, expect: {out: {insert: [{topic: null}], remove: [{topic: a}]}}}
- {send: Post, event: {topic: a, tags: null, codes: null}, expect: {out: {insert: [{topic: a}], remove: [{topic: a}]}}}
- {send: Post, event: {topic: a, tags: [a, b], codes: null}, expect: {out: {insert: [{topic: a}], remove: [{topic: null}]}}}
- {send: Post, event: {topic: null, tags: [], codes: null}, expect: {out: {insert: [{topic: null}], remove: [{topic: null}]}}}
- {send: Post, event: {topic: a, tags: [c], codes: []}, expect: {out: {insert: [{topic: a}]}}}
---
scenario: first unique on an expression
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select irstream temp from Reading#firstunique(temp > 15);
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{temp: 20}]}}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{temp: 5}]}}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 30}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 15}}
---
scenario: first time starts at deployment
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#firsttime(2 sec);
observe: [out]
steps:
- {time: 1999}
- {send: Trade, event: {symbol: A, price: 1, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {time: 2000}
- {send: Trade, event: {symbol: A, price: 1, qty: 2}}
---
scenario: first time inside a group
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade#groupwin(symbol)#firsttime(2 sec);
observe: [out]
steps:
- {time: 1000}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {time: 2000}
- {time: 2500}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {time: 4500}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {time: 5500}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {time: 7500}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {time: 11500}
---
scenario: first event of each group
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream * from Trade#groupwin(symbol)#firstevent;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, price: 10.0, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: ACME, price: 11.0, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
---
scenario: accumulating in groups
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream symbol, qty from Trade#groupwin(symbol)#time_accum(2 sec);
observe: [out]
steps:
- {time: 2000}
- {time: 2500}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, qty: 1}]}}}
- {time: 4500, expect: {out: {remove: [{symbol: IBM, qty: 2}, {symbol: SAP, qty: 10}, {symbol: SAP, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, qty: 2}]}}}
- {time: 5500}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, qty: 5}]}}}
- {time: 6500, expect: {out: {remove: [{symbol: IBM, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, qty: 5}]}}}
- {time: 8500, expect: {out: {remove: [{symbol: ACME, qty: 5}, {symbol: SAP, qty: 5}]}}}
- {time: 9500}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, qty: 2}]}}}
- {time: 13500, expect: {out: {remove: [{symbol: IBM, qty: 2}]}}}
---
scenario: sorted in groups
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream symbol, qty from Trade#groupwin(symbol)#sort(1, qty desc);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: SAP, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: SAP, qty: 2}], remove: [{symbol: SAP, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, qty: 1}], remove: [{symbol: ACME, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, qty: 2}], remove: [{symbol: IBM, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, qty: 5}], remove: [{symbol: SAP, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, qty: 5}], remove: [{symbol: IBM, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, qty: 10}], remove: [{symbol: SAP, qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, qty: 10}], remove: [{symbol: SAP, qty: 10}]}}}
---
scenario: groups by an expression
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#groupwin(qty % 2)#length(1);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 1}]}}}
---
scenario: a merge ends the groups
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#groupwin(symbol)#length(1)#merge(symbol);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 1}]}}}
---
scenario: idle groups may be reclaimed
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') @Hint('reclaim_group_aged=100') select irstream qty from Trade#groupwin(symbol)#length(1);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 5}]}}}
---
scenario: three windows intersect
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream * from Trade#time(3 sec)#unique(symbol)#length(2);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: ACME, price: 9.5, qty: 10}]}}}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 5}], remove: [{symbol: IBM, price: 9.5, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5}], remove: [{symbol: IBM, price: 12.5, qty: 5}, {symbol: ACME, price: 9.5, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 2}], remove: [{symbol: IBM, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 9.5, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 5}], remove: [{symbol: IBM, price: 11.0, qty: 2}, {symbol: ACME, price: 9.5, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 1}]}}}
- {time: 1500}
- {time: 2500}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 5}], remove: [{symbol: ACME, price: 10.0, qty: 5}]}}}
- {time: 3500}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 1}], remove: [{symbol: IBM, price: 12.5, qty: 1}]}}}
- {time: 7500, expect: {out: {remove: [{symbol: ACME, price: 10.0, qty: 5}, {symbol: IBM, price: 20.0, qty: 1}]}}}
---
scenario: three windows unite
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream * from Trade#time(1 sec)#unique(symbol)#length(2) retain-union;
observe: [out]
steps:
- {time: 2000}
- {time: 3000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, price: 9.5, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 1}]}}}
- {time: 4000, expect: {out: {remove: [{symbol: IBM, price: 10.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 5}], remove: [{symbol: IBM, price: 20.0, qty: 10}, {symbol: ACME, price: 9.5, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, price: 9.5, qty: 5}], remove: [{symbol: ACME, price: 20.0, qty: 1}]}}}
- {time: 4500}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 12.5, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: SAP, price: 12.5, qty: 2}]}}}
- {time: 8500, expect: {out: {remove: [{symbol: IBM, price: 11.0, qty: 5}, {symbol: ACME, price: 9.5, qty: 5}, {symbol: ACME, price: 20.0, qty: 5}]}}}
---
scenario: unique before a length batch
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream * from Trade#unique(symbol)#length_batch(2);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 9.5, qty: 5}, {symbol: IBM, price: 10.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 10}, {symbol: ACME, price: 11.0, qty: 10}], remove: [{symbol: ACME, price: 9.5, qty: 5}, {symbol: IBM, price: 10.0, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, price: 20.0, qty: 2}, {symbol: IBM, price: 9.5, qty: 10}], remove: [{symbol: IBM, price: 11.0, qty: 10}, {symbol: ACME, price: 11.0, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 1}, {symbol: SAP, price: 9.5, qty: 5}], remove: [{symbol: SAP, price: 20.0, qty: 2}, {symbol: IBM, price: 9.5, qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
---
scenario: first unique before a time batch
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream * from Trade#firstunique(symbol)#time_batch(2 sec);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
- {time: 1000}
- {time: 3000, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 2}, {symbol: ACME, price: 11.0, qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {time: 4000, expect: {out: {insert: [{symbol: ACME, price: 11.0, qty: 10}, {symbol: SAP, price: 11.0, qty: 5}], remove: [{symbol: IBM, price: 10.0, qty: 2}, {symbol: ACME, price: 11.0, qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {time: 6000, expect: {out: {insert: [{symbol: SAP, price: 20.0, qty: 2}, {symbol: IBM, price: 12.5, qty: 2}], remove: [{symbol: ACME, price: 11.0, qty: 10}, {symbol: SAP, price: 11.0, qty: 5}]}}}
- {time: 10000, expect: {out: {remove: [{symbol: SAP, price: 20.0, qty: 2}, {symbol: IBM, price: 12.5, qty: 2}]}}}
---
scenario: a time batch before unique
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream * from Trade#time_batch(2 sec)#unique(symbol);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {time: 1000}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {time: 3000, expect: {out: {insert: [{symbol: SAP, price: 10.0, qty: 1}]}}}
- {time: 4000, expect: {out: {remove: [{symbol: SAP, price: 10.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {time: 4500}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {time: 5500}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 9500, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 1}, {symbol: IBM, price: 9.5, qty: 1}], remove: [{symbol: ACME, price: 20.0, qty: 1}, {symbol: IBM, price: 9.5, qty: 1}]}}}
---
scenario: a time window with a length batch
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream * from Trade#time(2 sec)#length_batch(3);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, price: 11.0, qty: 5}, {symbol: ACME, price: 12.5, qty: 10}, {symbol: ACME, price: 11.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {time: 500}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 2}, {symbol: IBM, price: 12.5, qty: 1}, {symbol: SAP, price: 10.0, qty: 2}], remove: [{symbol: SAP, price: 11.0, qty: 5}, {symbol: ACME, price: 12.5, qty: 10}, {symbol: ACME, price: 11.0, qty: 5}]}}}
- {time: 1500}
- {time: 2500}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, price: 20.0, qty: 10}, {symbol: SAP, price: 11.0, qty: 2}, {symbol: IBM, price: 9.5, qty: 10}], remove: [{symbol: IBM, price: 20.0, qty: 2}, {symbol: IBM, price: 12.5, qty: 1}, {symbol: SAP, price: 10.0, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {time: 6500}
---
scenario: an expression window that is never true
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#expr(false);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 1}]}}}
---
scenario: an expression window counts what expired
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#expr(expired_count = 1 or current_count < 3);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 1}]}}}
---
scenario: an expression window on the newest property
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#expr(qty < 10);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
---
scenario: an expression window on event times
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select irstream ts from Sample#expr(newest_event.ts - oldest_event.ts < 2000);
observe: [out]
steps:
- {send: Sample, event: {sensor: a, ts: 500, level: 3}, expect: {out: {insert: [{ts: 500}]}}}
- {send: Sample, event: {sensor: a, ts: 1500, level: 1}, expect: {out: {insert: [{ts: 1500}]}}}
- {send: Sample, event: {sensor: a, ts: 2500, level: 1}, expect: {out: {insert: [{ts: 2500}], remove: [{ts: 500}]}}}
- {send: Sample, event: {sensor: a, ts: 3500, level: 1}, expect: {out: {insert: [{ts: 3500}], remove: [{ts: 1500}]}}}
- {send: Sample, event: {sensor: a, ts: 6000, level: 3}, expect: {out: {insert: [{ts: 6000}], remove: [{ts: 2500}, {ts: 3500}]}}}
- {send: Sample, event: {sensor: b, ts: 8500, level: 1}, expect: {out: {insert: [{ts: 8500}], remove: [{ts: 6000}]}}}
- {send: Sample, event: {sensor: a, ts: 9000, level: 1}, expect: {out: {insert: [{ts: 9000}]}}}
- {send: Sample, event: {sensor: b, ts: 10000, level: 2}, expect: {out: {insert: [{ts: 10000}]}}}
- {send: Sample, event: {sensor: a, ts: 11000, level: 2}, expect: {out: {insert: [{ts: 11000}], remove: [{ts: 8500}, {ts: 9000}]}}}
- {send: Sample, event: {sensor: a, ts: 12000, level: 1}, expect: {out: {insert: [{ts: 12000}], remove: [{ts: 10000}]}}}
---
scenario: an expression batch on a change of key
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream symbol from Trade#expr_batch(newest_event.symbol != oldest_event.symbol, false);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: SAP}], remove: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: IBM}], remove: [{symbol: SAP}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{symbol: ACME}], remove: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM}, {symbol: IBM}, {symbol: IBM}, {symbol: IBM}, {symbol: IBM}], remove: [{symbol: ACME}]}}}
---
scenario: an expression batch on arrival times
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#expr_batch(newest_timestamp - oldest_timestamp >= 2000);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 10}, {qty: 2}, {qty: 1}]}}}
- {time: 3000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {time: 3500}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {time: 4000}
- {time: 6000}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 10}, {qty: 5}, {qty: 1}], remove: [{qty: 10}, {qty: 2}, {qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {time: 7000}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {time: 11000}
---
scenario: size of a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream size from Trade#length(3)#size;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{size: 1}], remove: [{size: 0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{size: 2}], remove: [{size: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{size: 3}], remove: [{size: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
---
scenario: size with more columns
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#time(2 sec)#size(symbol);
observe: [out]
steps:
- {time: 500}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{size: 1, symbol: SAP}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{size: 2, symbol: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{size: 3, symbol: IBM}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{size: 4, symbol: ACME}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{size: 5, symbol: SAP}]}}}
- {time: 1500}
- {time: 3500, expect: {out: {insert: [{size: 0, symbol: SAP}]}}}
- {time: 4500}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{size: 1, symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{size: 2, symbol: IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{size: 3, symbol: SAP}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{size: 4, symbol: SAP}]}}}
- {time: 5500}
- {time: 9500, expect: {out: {insert: [{size: 0, symbol: SAP}]}}}
---
scenario: size of each group
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#groupwin(symbol)#length(2)#size;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{size: 1, symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{size: 2, symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{size: 1, symbol: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{size: 2, symbol: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
---
scenario: size of a batch
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream * from Trade#length_batch(2)#size();
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{size: 2}], remove: [{size: 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
---
scenario: the namespaces may follow a hash
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#win:length(2);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 2}]}}}
