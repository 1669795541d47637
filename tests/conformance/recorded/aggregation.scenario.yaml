scenario: an ungrouped total under a where that rejects
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream count(*) as n from Trade#length(2) where qty > 2;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{'n': 1}], remove: [{'n': 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{'n': 2}], remove: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{'n': 2}], remove: [{'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{'n': 2}], remove: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{'n': 1}], remove: [{'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 1}], remove: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{'n': 2}], remove: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{'n': 1}], remove: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{'n': 1}], remove: [{'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 2}], remove: [{'n': 1}]}}}
---
scenario: constants beside aggregates keep one row
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select 'x' as tag, 1 + count(*) as n from Trade#length_batch(3);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{tag: x, 'n': 4}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{tag: x, 'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{tag: x, 'n': 4}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
---
scenario: the clock beside an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select current_timestamp as t, count(*) as n from Trade#time(2 sec);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{t: 0, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{t: 0, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{t: 0, 'n': 3}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{t: 0, 'n': 4}]}}}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{t: 1000, 'n': 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{t: 1000, 'n': 6}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{t: 1000, 'n': 7}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{t: 1000, 'n': 8}]}}}
- {time: 2000, expect: {out: {insert: [{t: 2000, 'n': 4}]}}}
- {time: 4000, expect: {out: {insert: [{t: 3000, 'n': 0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{t: 4000, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{t: 4000, 'n': 2}]}}}
- {time: 5000}
- {time: 9000, expect: {out: {insert: [{t: 6000, 'n': 0}]}}}
---
scenario: a property both inside and outside an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty, sum(qty) as total from Trade#length_batch(2);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 10, total: 12}, {qty: 2, total: 12}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1, total: 2}, {qty: 1, total: 2}], remove: [{qty: 10, total: 2}, {qty: 2, total: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 1, total: 11}, {qty: 10, total: 11}], remove: [{qty: 1, total: 11}, {qty: 1, total: 11}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 5, total: 6}, {qty: 1, total: 6}], remove: [{qty: 1, total: 6}, {qty: 10, total: 6}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 5, total: 7}, {qty: 2, total: 7}], remove: [{qty: 5, total: 7}, {qty: 1, total: 7}]}}}
---
scenario: a property only in having
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream sum(qty) as total from Trade#length_batch(3) having price > 10;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{total: 16}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{total: 11}], remove: [{total: 11}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{total: 5}], remove: [{total: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
---
scenario: group by without aggregates
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream symbol from Trade#length_batch(3) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: SAP}, {symbol: IBM}], remove: [{symbol: SAP}, {symbol: IBM}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: SAP}, {symbol: ACME}, {symbol: IBM}], remove: [{symbol: SAP}, {symbol: ACME}, {symbol: IBM}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: ACME}, {symbol: IBM}], remove: [{symbol: ACME}, {symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
---
scenario: group by without aggregates and other columns
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream symbol, qty from Trade#length(2) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, qty: 5}], remove: [{symbol: IBM, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, qty: 1}], remove: [{symbol: IBM, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, qty: 5}], remove: [{symbol: IBM, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, qty: 5}], remove: [{symbol: ACME, qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, qty: 5}], remove: [{symbol: IBM, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, qty: 10}], remove: [{symbol: IBM, qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: SAP, qty: 2}], remove: [{symbol: ACME, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: ACME, qty: 10}], remove: [{symbol: IBM, qty: 10}]}}}
---
scenario: an expression over the key
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol || '!' as s, sum(qty) as total from Trade#length_batch(4) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{s: 'SAP!', total: 5}, {s: 'ACME!', total: 5}, {s: 'IBM!', total: 7}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{s: 'SAP!', total: 10}, {s: 'ACME!', total: 1}, {s: 'IBM!', total: 11}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
---
scenario: a property inside a key expression
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty, count(*) as n from Trade#length_batch(4) group by qty % 2;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 3}, {qty: 5, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 2}, {qty: 5, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
---
scenario: null keys form a group
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select irstream sensor, count(*) as n from Reading#length(3) group by sensor;
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{sensor: a, 'n': 1}], remove: [{sensor: a, 'n': 0}]}}}
- {send: Reading, event: {sensor: null, temp: 20}, expect: {out: {insert: [{sensor: null, 'n': 1}], remove: [{sensor: null, 'n': 0}]}}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{sensor: a, 'n': 2}], remove: [{sensor: a, 'n': 1}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{sensor: a, 'n': 2}], remove: [{sensor: a, 'n': 2}]}}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{sensor: null, 'n': 0}, {sensor: a, 'n': 3}], remove: [{sensor: null, 'n': 1}, {sensor: a, 'n': 2}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{sensor: a, 'n': 3}], remove: [{sensor: a, 'n': 3}]}}}
- {send: Reading, event: {sensor: null, temp: 15}, expect: {out: {insert: [{sensor: null, 'n': 1}, {sensor: a, 'n': 2}], remove: [{sensor: null, 'n': 0}, {sensor: a, 'n': 3}]}}}
- {send: Reading, event: {sensor: null, temp: null}, expect: {out: {insert: [{sensor: null, 'n': 2}, {sensor: a, 'n': 1}], remove: [{sensor: null, 'n': 1}, {sensor: a, 'n': 2}]}}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{sensor: a, 'n': 1}], remove: [{sensor: a, 'n': 1}]}}}
- {send: Reading, event: {sensor: b, temp: 25}, expect: {out: {insert: [{sensor: null, 'n': 1}, {sensor: b, 'n': 1}], remove: [{sensor: null, 'n': 2}, {sensor: b, 'n': 0}]}}}
---
scenario: group by a boolean and an array
epl: |
  create schema Post(topic string, tags string[], codes int[]);
  @name('out') select tags, count(*) as n from Post group by tags, topic is null;
observe: [out]
steps:
- {send: Post, event: {topic: b, tags: [], codes: []}, expect: {out: {insert: [{tags: [], 'n': 1}]}}}
- {send: Post, event: {topic: b, tags: [a, b], codes: [1, 2, 3]}, expect: {out: {insert: [{tags: [a, b], 'n': 1}]}}}
- {send: Post, event: {topic: a, tags: [c], codes: [2]}, expect: {out: {insert: [{tags: [c], 'n': 1}]}}}
- {send: Post, event: {topic: null, tags: [c], codes: []}, expect: {out: {insert: [{tags: [c], 'n': 1}]}}}
- {send: Post, event: {topic: a, tags: [a, b], codes: [1, 2, 3]}, expect: {out: {insert: [{tags: [a, b], 'n': 2}]}}}
- {send: Post, event: {topic: b, tags: null, codes: null}, expect: {out: {insert: [{tags: null, 'n': 1}]}}}
- {send: Post, event: {topic: null, tags: [c], codes: null}, expect: {out: {insert: [{tags: [c], 'n': 2}]}}}
- {send: Post, event: {topic: b, tags: [], codes: [2]}, expect: {out: {insert: [{tags: [], 'n': 2}]}}}
- {send: Post, event: {topic: a, tags: [a, b], codes: [2]}, expect: {out: {insert: [{tags: [a, b], 'n': 3}]}}}
- {send: Post, event: {topic: b, tags: [], codes: [2]}, expect: {out: {insert: [{tags: [], 'n': 3}]}}}
---
scenario: having on a key
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream symbol, count(*) as n from Trade#length(3) group by symbol having symbol = 'IBM';
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, 'n': 1}], remove: [{symbol: IBM, 'n': 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, 'n': 2}], remove: [{symbol: IBM, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, 'n': 3}], remove: [{symbol: IBM, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, 'n': 3}], remove: [{symbol: IBM, 'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, 'n': 3}], remove: [{symbol: IBM, 'n': 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, 'n': 2}], remove: [{symbol: IBM, 'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, 'n': 2}], remove: [{symbol: IBM, 'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, 'n': 1}], remove: [{symbol: IBM, 'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
---
scenario: a star with group by
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream * from Trade#length(2) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 1}], remove: [{symbol: ACME, price: 10.0, qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: ACME, price: 9.5, qty: 10}], remove: [{symbol: IBM, price: 12.5, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 5}], remove: [{symbol: IBM, price: 12.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 5}], remove: [{symbol: ACME, price: 9.5, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, price: 10.0, qty: 5}], remove: [{symbol: IBM, price: 9.5, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 1}], remove: [{symbol: IBM, price: 12.5, qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: SAP, price: 12.5, qty: 2}], remove: [{symbol: SAP, price: 10.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 2}], remove: [{symbol: IBM, price: 12.5, qty: 1}]}}}
---
scenario: a star with an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream *, sum(qty) as total from Trade#length(2);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 1, total: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5, total: 6}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 11.0, qty: 2, total: 7}], remove: [{symbol: IBM, price: 10.0, qty: 1, total: 7}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 1, total: 3}], remove: [{symbol: IBM, price: 20.0, qty: 5, total: 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, price: 20.0, qty: 5, total: 6}], remove: [{symbol: ACME, price: 11.0, qty: 2, total: 6}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 5, total: 10}], remove: [{symbol: IBM, price: 11.0, qty: 1, total: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 2, total: 7}], remove: [{symbol: SAP, price: 20.0, qty: 5, total: 7}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: SAP, price: 12.5, qty: 1, total: 3}], remove: [{symbol: IBM, price: 10.0, qty: 5, total: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 1, total: 2}], remove: [{symbol: IBM, price: 20.0, qty: 2, total: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 11.0, qty: 2, total: 3}], remove: [{symbol: SAP, price: 12.5, qty: 1, total: 3}]}}}
---
scenario: a star with an aggregate and groups
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select *, count(*) as n from Trade#length_batch(3) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, price: 20.0, qty: 5, 'n': 2}, {symbol: IBM, price: 11.0, qty: 5, 'n': 1}, {symbol: SAP, price: 20.0, qty: 1, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 10, 'n': 2}, {symbol: IBM, price: 10.0, qty: 5, 'n': 2}, {symbol: SAP, price: 20.0, qty: 1, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 10, 'n': 3}, {symbol: IBM, price: 20.0, qty: 2, 'n': 3}, {symbol: IBM, price: 11.0, qty: 1, 'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
---
scenario: aggregates inside case and functions
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select case when sum(qty) > 10 then 'big' else 'small' end as a, Math.round(avg(price)) as b, coalesce(sum(qty, qty > 5), 0) as c, max(sum(qty), 7) as d, cast(avg(qty), int) as e from Trade#length(3);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{a: small, b: 13, c: 10, d: 10, e: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: big, b: 13, c: 10, d: 11, e: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{a: big, b: 12, c: 20, d: 21, e: 7}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{a: big, b: 14, c: 10, d: 13, e: 4}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{a: big, b: 13, c: 10, d: 14, e: 4}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{a: small, b: 17, c: 0, d: 7, e: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: small, b: 13, c: 0, d: 8, e: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{a: big, b: 13, c: 10, d: 16, e: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: big, b: 10, c: 10, d: 17, e: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: big, b: 10, c: 10, d: 13, e: 4}]}}}
---
scenario: counting booleans and expressions
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select count(b) as a, count(distinct b) as c, count(i + l) as e, sum(case when b then 1 else 0 end) as g, count(distinct s, i > 0) as h from Mix#length(4);
observe: [out]
steps:
- {send: Mix, event: {i: null, l: 2, f: 1.5, d: null, s: Ab, b: false}, expect: {out: {insert: [{a: 1, c: 1, e: 0, g: 0, h: 0}]}}}
- {send: Mix, event: {i: 0, l: 0, f: 1.5, d: 2.0, s: '', b: null}, expect: {out: {insert: [{a: 1, c: 1, e: 1, g: 0, h: 0}]}}}
- {send: Mix, event: {i: 0, l: 5000000000, f: 2.0, d: 2.0, s: '12', b: true}, expect: {out: {insert: [{a: 2, c: 2, e: 2, g: 1, h: 0}]}}}
- {send: Mix, event: {i: null, l: 2, f: -0.5, d: 0.0, s: Ab, b: null}, expect: {out: {insert: [{a: 2, c: 2, e: 2, g: 1, h: 0}]}}}
- {send: Mix, event: {i: 0, l: 0, f: -0.5, d: 0.0, s: '12', b: true}, expect: {out: {insert: [{a: 2, c: 1, e: 3, g: 2, h: 0}]}}}
- {send: Mix, event: {i: null, l: 2, f: -0.5, d: 0.0, s: '12', b: false}, expect: {out: {insert: [{a: 3, c: 2, e: 2, g: 2, h: 0}]}}}
- {send: Mix, event: {i: 1, l: 0, f: -0.5, d: 7.75, s: '', b: true}, expect: {out: {insert: [{a: 3, c: 2, e: 2, g: 2, h: 1}]}}}
- {send: Mix, event: {i: 1, l: 5000000000, f: 2.0, d: -2.5, s: Ab, b: null}, expect: {out: {insert: [{a: 3, c: 2, e: 3, g: 2, h: 2}]}}}
- {send: Mix, event: {i: 2, l: 0, f: -0.5, d: -2.5, s: Ab, b: true}, expect: {out: {insert: [{a: 3, c: 2, e: 3, g: 2, h: 2}]}}}
- {send: Mix, event: {i: -3, l: 2, f: -0.5, d: 0.5, s: '', b: null}, expect: {out: {insert: [{a: 2, c: 1, e: 4, g: 2, h: 2}]}}}
---
scenario: the keyword all in an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select sum(all qty) as a, count(all symbol) as b from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 2, b: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 7, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 17, b: 3}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 18, b: 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 19, b: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 29, b: 6}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 39, b: 7}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 49, b: 8}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 51, b: 9}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 61, b: 10}]}}}
---
scenario: sums of each type with nulls
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select irstream sum(i) as a, sum(l) as c, sum(f) as e, sum(d) as g, avg(f) as h, median(l) as k, min(f) as m from Mix#length(2);
observe: [out]
steps:
- {send: Mix, event: {i: 7, l: 0, f: 1.5, d: 2.0, s: Ab, b: false}, expect: {out: {insert: [{a: 7, c: 0, e: 1.5, g: 2.0, h: 1.5, k: 0.0, m: 1.5}], remove: [{a: null, c: null, e: null, g: null, h: null, k: null, m: null}]}}}
- {send: Mix, event: {i: null, l: 0, f: 1.5, d: 0.0, s: '12', b: false}, expect: {out: {insert: [{a: 7, c: 0, e: 3.0, g: 2.0, h: 1.5, k: 0.0, m: 1.5}], remove: [{a: 7, c: 0, e: 1.5, g: 2.0, h: 1.5, k: 0.0, m: 1.5}]}}}
- {send: Mix, event: {i: 0, l: 5000000000, f: null, d: 0.0, s: '12', b: null}, expect: {out: {insert: [{a: 0, c: 5000000000, e: 1.5, g: 0.0, h: 1.5, k: 2.5e+9, m: 1.5}], remove: [{a: 7, c: 0, e: 3.0, g: 2.0, h: 1.5, k: 0.0, m: 1.5}]}}}
- {send: Mix, event: {i: null, l: 2, f: 2.0, d: 0.5, s: '', b: null}, expect: {out: {insert: [{a: 0, c: 5000000002, e: 2.0, g: 0.5, h: 2.0, k: 2.500000001e+9, m: 2.0}], remove: [{a: 0, c: 5000000000, e: 1.5, g: 0.0, h: 1.5, k: 2.5e+9, m: 1.5}]}}}
- {send: Mix, event: {i: 0, l: -2, f: 2.0, d: null, s: null, b: false}, expect: {out: {insert: [{a: 0, c: 0, e: 4.0, g: 0.5, h: 2.0, k: 0.0, m: 2.0}], remove: [{a: 0, c: 5000000002, e: 2.0, g: 0.5, h: 2.0, k: 2.500000001e+9, m: 2.0}]}}}
- {send: Mix, event: {i: 7, l: 0, f: null, d: 0.0, s: Ab, b: false}, expect: {out: {insert: [{a: 7, c: -2, e: 2.0, g: 0.0, h: 2.0, k: -1.0, m: 2.0}], remove: [{a: 0, c: 0, e: 4.0, g: 0.5, h: 2.0, k: 0.0, m: 2.0}]}}}
- {send: Mix, event: {i: 7, l: 0, f: 1.5, d: 0.5, s: null, b: true}, expect: {out: {insert: [{a: 14, c: 0, e: 1.5, g: 0.5, h: 1.5, k: 0.0, m: 1.5}], remove: [{a: 7, c: -2, e: 2.0, g: 0.0, h: 2.0, k: -1.0, m: 2.0}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: null, d: 0.5, s: a, b: true}, expect: {out: {insert: [{a: 4, c: 5000000000, e: 1.5, g: 1.0, h: 1.5, k: 2.5e+9, m: 1.5}], remove: [{a: 14, c: 0, e: 1.5, g: 0.5, h: 1.5, k: 0.0, m: 1.5}]}}}
- {send: Mix, event: {i: null, l: 2, f: null, d: 0.5, s: Ab, b: null}, expect: {out: {insert: [{a: -3, c: 5000000002, e: null, g: 1.0, h: null, k: 2.500000001e+9, m: null}], remove: [{a: 4, c: 5000000000, e: 1.5, g: 1.0, h: 1.5, k: 2.5e+9, m: 1.5}]}}}
- {send: Mix, event: {i: -3, l: 2, f: 1.5, d: 0.5, s: Ab, b: null}, expect: {out: {insert: [{a: -3, c: 4, e: 1.5, g: 1.0, h: 1.5, k: 2.0, m: 1.5}], remove: [{a: -3, c: 5000000002, e: null, g: 1.0, h: null, k: 2.500000001e+9, m: null}]}}}
---
scenario: the least and greatest boolean
epl: |
  create schema Login(user string, ip string, ok boolean);
  @name('out') select min(ok) as a, max(ok) as b from Login#length(2);
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: wan, ok: true}, expect: {out: {insert: [{a: true, b: true}]}}}
- {send: Login, event: {user: bob, ip: wan, ok: false}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Login, event: {user: bob, ip: wan, ok: true}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: false}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: false}, expect: {out: {insert: [{a: false, b: false}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: false}, expect: {out: {insert: [{a: false, b: false}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: false}, expect: {out: {insert: [{a: false, b: false}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: true}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Login, event: {user: ann, ip: wan, ok: true}, expect: {out: {insert: [{a: true, b: true}]}}}
- {send: Login, event: {user: ann, ip: lan, ok: false}, expect: {out: {insert: [{a: false, b: true}]}}}
---
scenario: min and max without a window never forget
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select min(qty) as a, max(distinct qty) as b, fmin(qty, price > 10) as c from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 10, b: 10, c: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 1, b: 10, c: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{a: 1, b: 10, c: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 1, b: 10, c: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 10, c: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 1, b: 10, c: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 10, c: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 1, b: 10, c: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 1, b: 10, c: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 1, b: 10, c: 1}]}}}
---
scenario: minever and maxever outlive the window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select minever(qty) as a, maxever(symbol) as b, fmaxever(qty, price > 10) as c, min(qty) as d from Trade#length(1);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 5, b: ACME, c: null, d: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 5, b: IBM, c: 10, d: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 1, b: IBM, c: 10, d: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 1, b: IBM, c: 10, d: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 1, b: SAP, c: 10, d: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 1, b: SAP, c: 10, d: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 1, b: SAP, c: 10, d: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 1, b: SAP, c: 10, d: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 1, b: SAP, c: 10, d: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 1, b: SAP, c: 10, d: 5}]}}}
---
scenario: distinct deviations
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select stddev(distinct qty) as a, avedev(distinct qty) as b, stddev(qty, price > 10) as c, median(qty, price > 10) as d from Trade#keepall;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{a: null, b: 0.0, c: null, d: 5.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: null, b: 0.0, c: 0.0, d: 5.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 2.1213203435596424, b: 1.5, c: 1.7320508075688772, d: 5.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 2.1213203435596424, b: 1.5, c: 1.7320508075688772, d: 5.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 2.1213203435596424, b: 1.5, c: 1.5, d: 5.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 4.041451884327381, b: 2.8888888888888893, c: 2.8809720581775866, d: 5.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 4.041451884327381, b: 3.0, c: 3.141125063837266, d: 5.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 4.041451884327381, b: 3.0, c: 3.141125063837266, d: 5.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 4.041451884327381, b: 3.0, c: 2.870208222079931, d: 5.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 4.041451884327381, b: 3.0, c: 2.9640705601780613, d: 5.0}]}}}
---
scenario: first and last keep nulls
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select first(temp) as a, last(temp) as b, window(temp) as c, firstever(temp) as d, lastever(temp) as e, nth(temp, 1) as f from Reading#length(2);
observe: [out]
steps:
- {send: Reading, event: {sensor: null, temp: null}, expect: {out: {insert: [{a: null, b: null, c: [null], d: null, e: null, f: null}]}}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{a: null, b: 20, c: [null, 20], d: 20, e: 20, f: null}]}}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{a: 20, b: 5, c: [20, 5], d: 20, e: 5, f: 20}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{a: 5, b: 30, c: [5, 30], d: 20, e: 30, f: 5}]}}}
- {send: Reading, event: {sensor: a, temp: null}, expect: {out: {insert: [{a: 30, b: null, c: [30, null], d: 20, e: 30, f: null}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{a: null, b: 15, c: [null, 15], d: 20, e: 15, f: null}]}}}
- {send: Reading, event: {sensor: a, temp: null}, expect: {out: {insert: [{a: 15, b: null, c: [15, null], d: 20, e: 15, f: null}]}}}
- {send: Reading, event: {sensor: null, temp: 5}, expect: {out: {insert: [{a: null, b: 5, c: [null, 5], d: 20, e: 5, f: null}]}}}
- {send: Reading, event: {sensor: b, temp: null}, expect: {out: {insert: [{a: 5, b: null, c: [5, null], d: 20, e: 5, f: null}]}}}
- {send: Reading, event: {sensor: null, temp: 30}, expect: {out: {insert: [{a: null, b: 30, c: [null, 30], d: 20, e: 30, f: null}]}}}
---
scenario: first with an index from an expression
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select first(price, 2 - 1) as a, last(price, 5) as b from Trade#length(3);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 12.5, b: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 12.5, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 9.5, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 10.0, b: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 9.5, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 10.0, b: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 9.5, b: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 20.0, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 9.5, b: null}]}}}
---
scenario: first and last without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select first(qty) as a, last(qty) as b, last(*) as c from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 2, b: 2, c: {symbol: SAP, price: 9.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 2, b: 2, c: {symbol: ACME, price: 12.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 2, b: 5, c: {symbol: IBM, price: 9.5, qty: 5}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 2, b: 10, c: {symbol: IBM, price: 9.5, qty: 10}}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 2, b: 1, c: {symbol: IBM, price: 11.0, qty: 1}}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 2, b: 2, c: {symbol: SAP, price: 10.0, qty: 2}}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{a: 2, b: 2, c: {symbol: IBM, price: 20.0, qty: 2}}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 2, b: 5, c: {symbol: SAP, price: 12.5, qty: 5}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 2, b: 10, c: {symbol: IBM, price: 10.0, qty: 10}}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 2, b: 1, c: {symbol: SAP, price: 20.0, qty: 1}}]}}}
---
scenario: window of a batch
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream window(qty) as a, first(qty) as b, last(qty) as c from Trade#length_batch(2);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: [10, 10], b: 10, c: 10}], remove: [{a: null, b: null, c: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{a: [10, 2], b: 10, c: 2}], remove: [{a: [10, 10], b: 10, c: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{a: [1, 1], b: 1, c: 1}], remove: [{a: [10, 2], b: 10, c: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: [2, 5], b: 2, c: 5}], remove: [{a: [1, 1], b: 1, c: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: [10, 1], b: 10, c: 1}], remove: [{a: [2, 5], b: 2, c: 5}]}}}
---
scenario: window over a sort window is in arrival order
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select window(qty) as a, first(qty) as b from Trade#sort(3, qty);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{a: [10], b: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: [10, 2], b: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{a: [10, 2, 5], b: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: [2, 5, 2], b: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{a: [2, 2, 5], b: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{a: [2, 2, 5], b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{a: [2, 2, 1], b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: [2, 2, 1], b: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{a: [2, 1, 2], b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: [1, 2, 1], b: 1}]}}}
---
scenario: filtered first and last
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select first(qty, filter: price > 10) as a, last(qty, filter: price > 10) as b, firstever(qty, price > 10) as c, countever(*, price > 10) as d, nth(qty, 1, filter: price > 10) as e from Trade#length(3);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 1, c: 1, d: 1, e: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 1, b: 1, c: 1, d: 1, e: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 1, b: 2, c: 1, d: 2, e: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 2, b: 10, c: 1, d: 3, e: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 2, b: 5, c: 1, d: 4, e: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 10, b: 5, c: 1, d: 5, e: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 5, b: 5, c: 1, d: 5, e: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 5, b: 5, c: 1, d: 5, e: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: null, b: null, c: 1, d: 5, e: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 1, b: 1, c: 1, d: 6, e: null}]}}}
---
scenario: sorted keeps ties in arrival order
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select sorted(qty) as a, maxby(qty) as b, minby(qty, price).symbol as c from Trade#length(3);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{a: [{symbol: ACME, price: 12.5, qty: 5}], b: {symbol: ACME, price: 12.5, qty: 5}, c: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: [{symbol: ACME, price: 12.5, qty: 5}, {symbol: IBM, price: 9.5, qty: 10}], b: {symbol: IBM, price: 9.5, qty: 10}, c: ACME}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{a: [{symbol: SAP, price: 12.5, qty: 1}, {symbol: ACME, price: 12.5, qty: 5}, {symbol: IBM, price: 9.5, qty: 10}], b: {symbol: IBM, price: 9.5, qty: 10}, c: SAP}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{a: [{symbol: SAP, price: 12.5, qty: 1}, {symbol: SAP, price: 9.5, qty: 2}, {symbol: IBM, price: 9.5, qty: 10}], b: {symbol: IBM, price: 9.5, qty: 10}, c: SAP}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{a: [{symbol: SAP, price: 12.5, qty: 1}, {symbol: ACME, price: 9.5, qty: 1}, {symbol: SAP, price: 9.5, qty: 2}], b: {symbol: SAP, price: 9.5, qty: 2}, c: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: [{symbol: ACME, price: 9.5, qty: 1}, {symbol: SAP, price: 9.5, qty: 2}, {symbol: IBM, price: 10.0, qty: 5}], b: {symbol: IBM, price: 10.0, qty: 5}, c: ACME}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{a: [{symbol: ACME, price: 9.5, qty: 1}, {symbol: IBM, price: 10.0, qty: 5}, {symbol: SAP, price: 20.0, qty: 10}], b: {symbol: SAP, price: 20.0, qty: 10}, c: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: [{symbol: IBM, price: 11.0, qty: 2}, {symbol: IBM, price: 10.0, qty: 5}, {symbol: SAP, price: 20.0, qty: 10}], b: {symbol: SAP, price: 20.0, qty: 10}, c: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: [{symbol: IBM, price: 11.0, qty: 2}, {symbol: IBM, price: 9.5, qty: 5}, {symbol: SAP, price: 20.0, qty: 10}], b: {symbol: SAP, price: 20.0, qty: 10}, c: IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{a: [{symbol: IBM, price: 11.0, qty: 2}, {symbol: IBM, price: 9.5, qty: 5}, {symbol: SAP, price: 9.5, qty: 5}], b: {symbol: IBM, price: 9.5, qty: 5}, c: IBM}]}}}
---
scenario: sorted with a filter and in groups
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, sorted(price desc, filter: qty > 1) as a, minbyever(price).qty as b from Trade#length(3) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, a: [{symbol: SAP, price: 20.0, qty: 5}], b: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, a: null, b: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: ACME, a: [{symbol: ACME, price: 20.0, qty: 10}], b: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, a: null, b: 1}, {symbol: SAP, a: null, b: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: ACME, a: [{symbol: ACME, price: 20.0, qty: 10}, {symbol: ACME, price: 12.5, qty: 2}], b: 2}, {symbol: IBM, a: null, b: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, a: [{symbol: SAP, price: 20.0, qty: 10}], b: 10}, {symbol: ACME, a: [{symbol: ACME, price: 12.5, qty: 2}], b: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, a: [{symbol: SAP, price: 20.0, qty: 10}, {symbol: SAP, price: 9.5, qty: 10}], b: 10}, {symbol: IBM, a: null, b: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, a: [{symbol: ACME, price: 20.0, qty: 2}], b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, a: [{symbol: IBM, price: 9.5, qty: 5}], b: 5}, {symbol: SAP, a: [{symbol: SAP, price: 9.5, qty: 10}], b: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: ACME, a: [{symbol: ACME, price: 20.0, qty: 2}, {symbol: ACME, price: 10.0, qty: 10}], b: 10}, {symbol: SAP, a: null, b: 10}]}}}
---
scenario: maxby with null keys
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select maxby(temp).sensor as a, minby(temp).sensor as b, maxbyever(temp) as c from Reading#length(3);
observe: [out]
steps:
- {send: Reading, event: {sensor: null, temp: 5}, expect: {out: {insert: [{a: null, b: null, c: {sensor: null, temp: 5}}]}}}
- {send: Reading, event: {sensor: null, temp: 25}, expect: {out: {insert: [{a: null, b: null, c: {sensor: null, temp: 25}}]}}}
- {send: Reading, event: {sensor: null, temp: 25}, expect: {out: {insert: [{a: null, b: null, c: {sensor: null, temp: 25}}]}}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{a: b, b: null, c: {sensor: b, temp: 30}}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{a: b, b: a, c: {sensor: b, temp: 30}}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{a: b, b: a, c: {sensor: b, temp: 30}}]}}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{a: b, b: a, c: {sensor: b, temp: 30}}]}}}
- {send: Reading, event: {sensor: null, temp: 10}, expect: {out: {insert: [{a: b, b: null, c: {sensor: b, temp: 30}}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{a: b, b: null, c: {sensor: b, temp: 30}}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{a: a, b: null, c: {sensor: b, temp: 30}}]}}}
---
scenario: maxby without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select maxby(qty).price as a, minby(qty) as b from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 12.5, b: {symbol: ACME, price: 12.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 9.5, b: {symbol: ACME, price: 12.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 9.5, b: {symbol: ACME, price: 12.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 9.5, b: {symbol: IBM, price: 20.0, qty: 1}}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 9.5, b: {symbol: IBM, price: 20.0, qty: 1}}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 9.5, b: {symbol: IBM, price: 20.0, qty: 1}}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 9.5, b: {symbol: IBM, price: 20.0, qty: 1}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 9.5, b: {symbol: IBM, price: 20.0, qty: 1}}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 9.5, b: {symbol: IBM, price: 20.0, qty: 1}}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{a: 9.5, b: {symbol: IBM, price: 20.0, qty: 1}}]}}}
---
scenario: nth with a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream nth(qty, 1) as a from Trade#length(2);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{a: null}], remove: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 10}], remove: [{a: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 1}], remove: [{a: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 2}], remove: [{a: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 10}], remove: [{a: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 1}], remove: [{a: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 2}], remove: [{a: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 1}], remove: [{a: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 10}], remove: [{a: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 5}], remove: [{a: 10}]}}}
---
scenario: nth after a time window empties
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select nth(qty, 0) as a, nth(qty, 2) as b from Trade#time(2 sec);
observe: [out]
steps:
- {time: 1000}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 5, b: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 5, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 10, b: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 2, b: 5}]}}}
- {time: 2000}
- {time: 4000, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 5, b: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 1, b: null}]}}}
- {time: 5000}
- {time: 7000, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 10, b: null}]}}}
- {time: 9000, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 1, b: null}]}}}
- {time: 13000, expect: {out: {insert: [{a: null, b: null}]}}}
---
scenario: rate over a period with groups
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, rate(2 sec) as r from Trade group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, r: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: SAP, r: null}]}}}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, r: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, r: null}]}}}
- {time: 3000}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: ACME, r: null}]}}}
- {time: 4000}
- {time: 6000}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, r: 0.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: ACME, r: 0.5}]}}}
- {time: 7000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, r: 0.5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, r: 1.0}]}}}
- {time: 11000}
---
scenario: rate with a filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select rate(2, filter: qty > 1) as r from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{r: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{r: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{r: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{r: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{r: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{r: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{r: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{r: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{r: null}]}}}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{r: 0.5}]}}}
- {time: 4000}
- {time: 5000}
- {time: 7000}
- {time: 11000}
---
scenario: rate over a time window
epl: |
  create schema Sample(sensor string, ts long, level int);
  @name('out') select rate(ts) as r from Sample#ext_timed(ts, 2 sec);
observe: [out]
steps:
- {send: Sample, event: {sensor: a, ts: 1000, level: 2}, expect: {out: {insert: [{r: null}]}}}
- {send: Sample, event: {sensor: b, ts: 2000, level: 3}, expect: {out: {insert: [{r: null}]}}}
- {send: Sample, event: {sensor: b, ts: 2500, level: 3}, expect: {out: {insert: [{r: null}]}}}
- {send: Sample, event: {sensor: a, ts: 5000, level: 2}, expect: {out: {insert: [{r: 0.4}]}}}
- {send: Sample, event: {sensor: a, ts: 6000, level: 2}, expect: {out: {insert: [{r: 0.5714285714285714}]}}}
- {send: Sample, event: {sensor: a, ts: 7000, level: 2}, expect: {out: {insert: [{r: 1.0}]}}}
- {send: Sample, event: {sensor: b, ts: 8000, level: 1}, expect: {out: {insert: [{r: 1.0}]}}}
- {send: Sample, event: {sensor: b, ts: 8500, level: 1}, expect: {out: {insert: [{r: 1.2}]}}}
- {send: Sample, event: {sensor: b, ts: 11000, level: 3}, expect: {out: {insert: [{r: 0.4}]}}}
- {time: 1000}
- {time: 2000}
- {time: 2500}
- {time: 3500}
- {send: Sample, event: {sensor: b, ts: 11500, level: 1}, expect: {out: {insert: [{r: 0.6666666666666666}]}}}
- {time: 7500}
---
scenario: leaving in groups and with a filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, leaving() as a, leaving(filter: qty > 2) as b from Trade#length(2) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: ACME, a: false, b: false}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, a: false, b: false}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, a: false, b: false}, {symbol: ACME, a: true, b: true}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, a: true, b: false}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, a: false, b: false}, {symbol: IBM, a: true, b: true}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, a: true, b: true}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, a: false, b: false}, {symbol: SAP, a: true, b: true}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, a: true, b: true}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, a: false, b: false}, {symbol: ACME, a: true, b: true}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, a: true, b: true}]}}}
---
scenario: 'an aggregate with its own grouping: symbol'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol from Trade#length(4);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: SAP}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: SAP}]}}}
---
scenario: 'an aggregate with its own grouping: sum(qty, group_by: symbol)'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select sum(qty, group_by: symbol) as a from Trade#length(4);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 11}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 11}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 15}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 5}]}}}
---
scenario: 'an aggregate with its own grouping: sum(qty, group_by: ())'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select sum(qty, group_by: ()) as b from Trade#length(4);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{b: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{b: 11}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{b: 13}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{b: 15}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{b: 19}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{b: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{b: 18}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{b: 21}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{b: 21}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{b: 30}]}}}
---
scenario: a grand total beside groups
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, sum(qty) / sum(qty, group_by: ()) as share from Trade#length(4) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, share: 1.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, share: 1.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, share: 0.29411764705882354}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, share: 0.7727272727272727}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, share: 0.7619047619047619}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, share: 0.6153846153846154}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, share: 1.0}, {symbol: ACME, share: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, share: 1.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, share: 0.35714285714285715}, {symbol: IBM, share: 0.6428571428571429}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, share: 0.7727272727272727}]}}}
---
scenario: the remove stream of a total without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream count(*) as n, max(qty) as top from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{'n': 1, top: 10}], remove: [{'n': 0, top: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{'n': 2, top: 10}], remove: [{'n': 1, top: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 3, top: 10}], remove: [{'n': 2, top: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{'n': 4, top: 10}], remove: [{'n': 3, top: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'n': 5, top: 10}], remove: [{'n': 4, top: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{'n': 6, top: 10}], remove: [{'n': 5, top: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{'n': 7, top: 10}], remove: [{'n': 6, top: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{'n': 8, top: 10}], remove: [{'n': 7, top: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{'n': 9, top: 10}], remove: [{'n': 8, top: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{'n': 10, top: 10}], remove: [{'n': 9, top: 10}]}}}
---
scenario: the remove stream of groups without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream symbol, count(*) as n from Trade group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, 'n': 1}], remove: [{symbol: IBM, 'n': 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, 'n': 2}], remove: [{symbol: IBM, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, 'n': 3}], remove: [{symbol: IBM, 'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: ACME, 'n': 1}], remove: [{symbol: ACME, 'n': 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, 'n': 4}], remove: [{symbol: IBM, 'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, 'n': 5}], remove: [{symbol: IBM, 'n': 4}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, 'n': 2}], remove: [{symbol: ACME, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, 'n': 6}], remove: [{symbol: IBM, 'n': 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, 'n': 7}], remove: [{symbol: IBM, 'n': 6}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, 'n': 1}], remove: [{symbol: SAP, 'n': 0}]}}}
---
scenario: the remove stream of rows without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty, count(*) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{qty: 2, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1, 'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2, 'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2, 'n': 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2, 'n': 6}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 7}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 1, 'n': 8}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2, 'n': 9}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 5, 'n': 10}]}}}
---
scenario: istream tells the streams apart in a total
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream istream() as fresh, count(*) as n from Trade#length(2);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{fresh: true, 'n': 1}], remove: [{fresh: false, 'n': 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{fresh: true, 'n': 2}], remove: [{fresh: false, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{fresh: true, 'n': 2}], remove: [{fresh: false, 'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{fresh: true, 'n': 2}], remove: [{fresh: false, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{fresh: true, 'n': 2}], remove: [{fresh: false, 'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{fresh: true, 'n': 2}], remove: [{fresh: false, 'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{fresh: true, 'n': 2}], remove: [{fresh: false, 'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{fresh: true, 'n': 2}], remove: [{fresh: false, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{fresh: true, 'n': 2}], remove: [{fresh: false, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{fresh: true, 'n': 2}], remove: [{fresh: false, 'n': 2}]}}}
---
scenario: an emptied group starts afresh
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, countever(*) as a, maxever(qty) as b, leaving() as c from Trade#length(1) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, a: 1, b: 10, c: false}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, a: 2, b: 10, c: true}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, a: 3, b: 10, c: true}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, a: 1, b: 5, c: false}, {symbol: IBM, a: 3, b: 10, c: true}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: ACME, a: 2, b: 10, c: true}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, a: 1, b: 10, c: false}, {symbol: ACME, a: 2, b: 10, c: true}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, a: 1, b: 1, c: false}, {symbol: SAP, a: 1, b: 10, c: true}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: ACME, a: 1, b: 10, c: false}, {symbol: IBM, a: 1, b: 1, c: true}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: SAP, a: 1, b: 2, c: false}, {symbol: ACME, a: 1, b: 10, c: true}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, a: 1, b: 10, c: false}, {symbol: SAP, a: 1, b: 2, c: true}]}}}
---
scenario: a hint keeps emptied groups
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') @Hint('disable_reclaim_group') select symbol, countever(*) as a from Trade#length(1) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, a: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, a: 1}, {symbol: SAP, a: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: SAP, a: 2}, {symbol: IBM, a: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, a: 2}, {symbol: SAP, a: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, a: 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, a: 3}, {symbol: IBM, a: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, a: 4}, {symbol: SAP, a: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, a: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, a: 6}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, a: 7}]}}}
---
scenario: a total of decimals
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select cast(sum(cast(price, BigDecimal)), double) as a, cast(max(cast(price, BigDecimal)), string) as b from Trade#length(2);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 11.0, b: '11'}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 22.0, b: '11'}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{a: 31.0, b: '20'}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 30.0, b: '20'}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 20.0, b: '10'}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{a: 30.0, b: '20'}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 31.0, b: '20'}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 23.5, b: '12.5'}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 23.5, b: '12.5'}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 23.5, b: '12.5'}]}}}
---
scenario: first and last read the clock anew
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out1') select first(id + current_timestamp) as a, last(id + current_timestamp) as l from A#length(3) output last every 5 sec;
observe: [out1]
steps:
- {send: A, event: {id: 1}}
- {time: 1000}
- {send: A, event: {id: 1}}
- {time: 2000}
- {send: A, event: {id: 1}}
- {time: 5000, expect: {out1: {insert: [{a: 5001, l: 5001}]}}}
---
scenario: first and last without a window keep their values
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create variable int f = 2;
  on B set f = id;
  @name('out') select first(id * f) as a, last(id * f) as l from A;
observe: [out]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{a: 2, l: 2}]}}}
- {send: B, event: {id: 3}}
- {send: A, event: {id: 1}, expect: {out: {insert: [{a: 2, l: 3}]}}}
- {send: B, event: {id: 5}}
- {send: A, event: {id: 1}, expect: {out: {insert: [{a: 2, l: 5}]}}}
- {send: A, event: {id: 1}, expect: {out: {insert: [{a: 2, l: 5}]}}}
---
scenario: first, last and window read a variable anew and the others do not
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create variable int f = 2;
  on B set f = id;
  @name('out') select window(id * f) as w, first(id * f) as a, last(id * f) as l, sum(id*f) as s, first(id*f, 1) as a1, firstever(id*f) as fe, lastever(id*f) as le, nth(id*f, 1) as nn from A#length(3);
observe: [out]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{w: [2], a: 2, l: 2, s: 2, a1: null, fe: 2, le: 2, nn: null}]}}}
- {send: B, event: {id: 3}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{w: [3, 6], a: 3, l: 6, s: 8, a1: 6, fe: 2, le: 6, nn: 2}]}}}
- {send: B, event: {id: 5}}
- {send: A, event: {id: 3}, expect: {out: {insert: [{w: [5, 10, 15], a: 5, l: 15, s: 23, a1: 10, fe: 2, le: 15, nn: 6}]}}}
- {send: A, event: {id: 4}, expect: {out: {insert: [{w: [10, 15, 20], a: 10, l: 20, s: 38, a1: 15, fe: 2, le: 20, nn: 15}]}}}
---
scenario: a snapshot reads the variable in first and last anew
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create variable int f = 2;
  on B set f = id;
  @name('out') select first(id * f) as a, last(id * f) as l from A output snapshot every 1 sec;
  @name('out1') select k, first(id * f) as a, last(id * f) as l from A#keepall group by k output snapshot every 1 sec;
observe: [out, out1]
steps:
- {send: A, event: {id: 1}}
- {send: B, event: {id: 3}}
- {send: A, event: {id: 2}}
- {send: B, event: {id: 5}}
- {time: 1000, expect: {out: {insert: [{a: 2, l: 6}]}, out1: {insert: [{k: null, a: 5, l: 10}]}}}
---
scenario: first reads a variable anew with a filter, a join, a subquery or its own groups
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create schema C(id int, k string, v double, n long);
  create variable int f = 2;
  on B set f = id;
  @name('out') select first(a.id * f, filter: a.id > 1) as x, window(a.id * f, filter: a.id > 1) as w from A#length(3) a;
  @name('out1') select first(a.id * f) as x, window(a.id * f) as w from A#length(3) a, C#lastevent c;
  @name('out2') select (select first(a.id * f) from A#length(3) a) as x from C;
  @name('out3') select first(id * f, group_by: k) as x from A#length(3);
observe: [out, out1, out2, out3]
steps:
- {send: C, event: {id: 1}, expect: {out2: {insert: [{x: null}]}}}
- {send: A, event: {id: 1}, expect: {out: {insert: [{x: null, w: null}]}, out1: {insert: [{x: 2, w: [2]}]}, out3: {insert: [{x: 2}]}}}
- {send: B, event: {id: 3}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{x: 6, w: [6]}]}, out1: {insert: [{x: 3, w: [3, 6]}]}, out3: {insert: [{x: 3}]}}}
- {send: B, event: {id: 5}}
- {send: A, event: {id: 3}, expect: {out: {insert: [{x: 10, w: [10, 15]}]}, out1: {insert: [{x: 5, w: [5, 10, 15]}]}, out3: {insert: [{x: 5}]}}}
- {send: C, event: {id: 2}, expect: {out1: {insert: [{x: 5, w: [5, 10, 15]}]}, out2: {insert: [{x: 5}]}}}
---
scenario: first reads a subquery anew
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  @name('out') select first(id + (select max(id) from B#keepall)) as x from A#length(3);
observe: [out]
steps:
- {send: B, event: {id: 1}}
- {send: A, event: {id: 1}, expect: {out: {insert: [{x: 2}]}}}
- {send: B, event: {id: 3}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{x: 4}]}}}
---
scenario: first reads a table anew
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create table T(c count(*));
  into table T select count(*) as c from B;
  @name('out') select first(id + T.c) as x from A#length(3);
observe: [out]
steps:
- {send: B, event: {id: 1}}
- {send: A, event: {id: 1}, expect: {out: {insert: [{x: 2}]}}}
- {send: B, event: {id: 3}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{x: 3}]}}}
---
scenario: first reads a variable anew in an expression window and a rollup
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create variable int f = 2;
  on B set f = id;
  @name('out') select irstream id from A#expr(first(id * f) < 5);
  @name('out1') select k, first(id * f) as x from A#length(3) group by rollup(k);
observe: [out, out1]
steps:
- {send: A, event: {id: 2, k: a}, expect: {out: {insert: [{id: 2}]}, out1: {insert: [{k: a, x: 4}, {k: null, x: 4}]}}}
- {send: B, event: {id: 3}}
- {send: A, event: {id: 1, k: b}, expect: {out: {insert: [{id: 1}], remove: [{id: 2}]}, out1: {insert: [{k: b, x: 3}, {k: null, x: 6}]}}}
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{id: 1}]}, out1: {insert: [{k: a, x: 6}, {k: null, x: 6}]}}}
---
scenario: minbyever of several keys keeps an event whose first key is null
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select minbyever(n, v).id as several, minbyever(n).id as one from A;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a, v: 1, 'n': 4}, expect: {out: {insert: [{several: 1, one: 1}]}}}
- {send: A, event: {id: 2, k: a, v: 1}, expect: {out: {insert: [{several: 2, one: 2}]}}}
- {send: A, event: {id: 3, k: a, v: 1, 'n': 7}, expect: {out: {insert: [{several: 2, one: 3}]}}}
