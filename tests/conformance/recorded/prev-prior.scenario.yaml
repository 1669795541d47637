scenario: prev and prior of whole events
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(1, t) as a, prior(1, t) as b, prevtail(t) as c, prevcount(t) as d from Trade#length(2) as t;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{a: null, b: null, c: {symbol: ACME, price: 11.0, qty: 1}, d: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: {symbol: ACME, price: 11.0, qty: 1}, b: {symbol: ACME, price: 11.0, qty: 1}, c: {symbol: ACME, price: 11.0, qty: 1}, d: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{a: {symbol: IBM, price: 11.0, qty: 2}, b: {symbol: IBM, price: 11.0, qty: 2}, c: {symbol: IBM, price: 11.0, qty: 2}, d: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{a: {symbol: ACME, price: 9.5, qty: 1}, b: {symbol: ACME, price: 9.5, qty: 1}, c: {symbol: ACME, price: 9.5, qty: 1}, d: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{a: {symbol: ACME, price: 11.0, qty: 5}, b: {symbol: ACME, price: 11.0, qty: 5}, c: {symbol: ACME, price: 11.0, qty: 5}, d: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{a: {symbol: ACME, price: 12.5, qty: 1}, b: {symbol: ACME, price: 12.5, qty: 1}, c: {symbol: ACME, price: 12.5, qty: 1}, d: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: {symbol: IBM, price: 9.5, qty: 1}, b: {symbol: IBM, price: 9.5, qty: 1}, c: {symbol: IBM, price: 9.5, qty: 1}, d: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: {symbol: IBM, price: 11.0, qty: 10}, b: {symbol: IBM, price: 11.0, qty: 10}, c: {symbol: IBM, price: 11.0, qty: 10}, d: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{a: {symbol: IBM, price: 10.0, qty: 5}, b: {symbol: IBM, price: 10.0, qty: 5}, c: {symbol: IBM, price: 10.0, qty: 5}, d: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{a: {symbol: ACME, price: 12.5, qty: 2}, b: {symbol: ACME, price: 12.5, qty: 2}, c: {symbol: ACME, price: 12.5, qty: 2}, d: 2}]}}}
---
scenario: 'a property of the previous event: prev(1, t).qty'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(1, t).qty as a from Trade#length(2) as t;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 2}]}}}
---
scenario: prev with a null or negative index
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select prev(i, s) as a, prevtail(i, s) as c from Mix#length(3);
observe: [out]
steps:
- {send: Mix, event: {i: 0, l: 0, f: 0, d: 0, s: a}, expect: {out: {insert: [{a: a, c: a}]}}}
- {send: Mix, event: {i: null, l: 0, f: 0, d: 0, s: b}, expect: {out: {insert: [{a: null, c: null}]}}}
- {send: Mix, event: {i: 1, l: 0, f: 0, d: 0, s: c}, expect: {out: {insert: [{a: b, c: b}]}}}
- {send: Mix, event: {i: 7, l: 0, f: 0, d: 0, s: d}, expect: {out: {insert: [{a: null, c: null}]}}}
---
scenario: prev ignores the where clause
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty, prev(qty) as a, prior(1, qty) as b from Trade#length(3) where qty > 1;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5, a: null, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10, a: 5, b: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10, a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5, a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10, a: 5, b: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2, a: 10, b: 10}]}}}
---
scenario: prev in keepall
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(2, qty) as a, prevtail(qty) as b, prevcount(qty) as c from Trade#keepall;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: null, b: 5, c: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{a: null, b: 5, c: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 5, b: 5, c: 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 2, b: 5, c: 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 5, c: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 1, b: 5, c: 6}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 5, c: 7}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 5, b: 5, c: 8}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 1, b: 5, c: 9}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 1, b: 5, c: 10}]}}}
---
scenario: prev in a time batch on both streams
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty, prev(qty) as a, prevtail(1, qty) as b, prior(1, qty) as c from Trade#time_batch(2 sec);
observe: [out]
steps:
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {time: 4000, expect: {out: {insert: [{qty: 2, a: null, b: 1, c: null}, {qty: 1, a: 2, b: 1, c: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {time: 4500}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {time: 5500}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 6500, expect: {out: {insert: [{qty: 10, a: null, b: 10, c: 1}, {qty: 10, a: 10, b: 10, c: 10}, {qty: 1, a: 10, b: 10, c: 10}], remove: [{qty: 2, a: null, b: null, c: null}, {qty: 1, a: null, b: null, c: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {time: 7500}
- {time: 11500, expect: {out: {insert: [{qty: 10, a: null, b: 10, c: 1}, {qty: 10, a: 10, b: 10, c: 10}, {qty: 1, a: 10, b: 10, c: 10}], remove: [{qty: 10, a: null, b: null, c: 1}, {qty: 10, a: null, b: null, c: 10}, {qty: 1, a: null, b: null, c: 10}, {qty: 10, a: null, b: null, c: 1}, {qty: 10, a: null, b: null, c: 10}, {qty: 1, a: null, b: null, c: 10}]}}}
---
scenario: prev in a rank window
epl: |
  create schema Score(player string, points int);
  @name('out') select prev(0, player) as a, prevwindow(points) as b, prevcount(points) as c from Score#rank(player, 3, points desc);
observe: [out]
steps:
- {send: Score, event: {player: di, points: 3}, expect: {out: {insert: [{a: di, b: [3], c: 1}]}}}
- {send: Score, event: {player: cy, points: 9}, expect: {out: {insert: [{a: cy, b: [9, 3], c: 2}]}}}
- {send: Score, event: {player: cy, points: 5}, expect: {out: {insert: [{a: cy, b: [5, 3], c: 2}]}}}
- {send: Score, event: {player: di, points: 3}, expect: {out: {insert: [{a: cy, b: [5, 3], c: 2}]}}}
- {send: Score, event: {player: bob, points: 5}, expect: {out: {insert: [{a: cy, b: [5, 5, 3], c: 3}]}}}
- {send: Score, event: {player: bob, points: 5}, expect: {out: {insert: [{a: cy, b: [5, 5, 3], c: 3}]}}}
- {send: Score, event: {player: di, points: 3}, expect: {out: {insert: [{a: cy, b: [5, 5, 3], c: 3}]}}}
- {send: Score, event: {player: di, points: 1}, expect: {out: {insert: [{a: cy, b: [5, 5, 1], c: 3}]}}}
- {send: Score, event: {player: di, points: 1}, expect: {out: {insert: [{a: cy, b: [5, 5, 1], c: 3}]}}}
- {send: Score, event: {player: di, points: 3}, expect: {out: {insert: [{a: cy, b: [5, 5, 3], c: 3}]}}}
---
scenario: prev in an expression window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(1, qty) as b, prevcount(qty) as c from Trade#expr(current_count < 3);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{b: null, c: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{b: 2, c: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{b: 5, c: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{b: 2, c: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{b: 10, c: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{b: 2, c: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{b: 10, c: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{b: 5, c: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{b: 2, c: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{b: 2, c: 2}]}}}
---
scenario: prior in a unique window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty, prior(1, qty) as a from Trade#unique(symbol);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10, a: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1, a: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10, a: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10, a: 10}], remove: [{qty: 1, a: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1, a: 10}], remove: [{qty: 10, a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2, a: 1}], remove: [{qty: 1, a: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 1, a: 2}], remove: [{qty: 10, a: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5, a: 1}], remove: [{qty: 10, a: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5, a: 5}], remove: [{qty: 2, a: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2, a: 5}], remove: [{qty: 1, a: 2}]}}}
---
scenario: prior as events expire
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select rstream qty, prior(1, qty) as a, prior(2, qty) as b from Trade#time(2 sec);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {time: 1000}
- {time: 2000, expect: {out: {insert: [{qty: 1, a: null, b: null}, {qty: 1, a: 1, b: null}, {qty: 10, a: 1, b: 1}]}}}
- {time: 4000}
- {time: 5000}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {time: 7000, expect: {out: {insert: [{qty: 5, a: 10, b: 1}, {qty: 1, a: 5, b: 10}, {qty: 2, a: 1, b: 5}]}}}
- {time: 7500}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {time: 11500, expect: {out: {insert: [{qty: 5, a: 2, b: 1}, {qty: 5, a: 5, b: 2}]}}}
---
scenario: prior in an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select sum(qty - prior(1, qty)) as a from Trade#length(2);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{a: -9}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{a: -8}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 4}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{a: -1}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 9}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: -9}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{a: -9}]}}}
---
scenario: prev in an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select sum(prev(1, qty)) as a from Trade#length(3);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 11}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 12}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 17}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 22}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 24}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 29}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 31}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 32}]}}}
---
scenario: prev beside an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(1, qty) as a, count(*) as n from Trade#length_batch(3);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: null, 'n': 3}, {a: 1, 'n': 3}, {a: 10, 'n': 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{a: null, 'n': 3}, {a: 5, 'n': 3}, {a: 10, 'n': 3}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{a: null, 'n': 3}, {a: 1, 'n': 3}, {a: 1, 'n': 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
---
scenario: prev beside groups
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, prevtail(qty) as a, sum(qty) as total from Trade#groupwin(symbol)#length(2) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, a: 1, total: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: SAP, a: 5, total: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: SAP, a: 5, total: 6}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, a: 2, total: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, a: 1, total: 11}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: ACME, a: 1, total: 11}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, a: 2, total: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, a: 1, total: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, a: 1, total: 6}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, a: 5, total: 10}]}}}
---
scenario: prev in having
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade#length(2) having qty > prev(qty);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
---
scenario: prev under an output clause
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty, prev(qty) as a, prior(1, qty) as b from Trade#length(3) output every 3 events;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 2, a: 10, b: null}, {qty: 10, a: 10, b: 2}, {qty: 10, a: 10, b: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 5, a: 5, b: 10}, {qty: 5, a: 5, b: 5}, {qty: 1, a: 5, b: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5, a: 1, b: 1}, {qty: 1, a: 1, b: 5}, {qty: 5, a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
---
scenario: prev under output last
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty, prev(qty) as a, prior(1, qty) as b from Trade#length(3) output last every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {time: 2000, expect: {out: {insert: [{qty: 2, a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {time: 3000}
- {time: 5000, expect: {out: {insert: [{qty: 10, a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {time: 9000, expect: {out: {insert: [{qty: 2, a: 1, b: 1}]}}}
---
scenario: prev in a snapshot
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty, prev(qty) as a, prior(1, qty) as b from Trade#length(3) output snapshot every 3 events;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 10, a: 5, b: null}, {qty: 5, a: 5, b: 10}, {qty: 1, a: 5, b: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 10, a: 1, b: 1}, {qty: 1, a: 1, b: 10}, {qty: 5, a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10, a: 5, b: 5}, {qty: 5, a: 5, b: 10}, {qty: 10, a: 5, b: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
---
scenario: prev in a join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select t.qty as q, prev(1, t.qty) as a, prior(1, u.bid) as b from Trade#length(3) t, Quote#lastevent u;
observe: [out]
steps:
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{q: 5, a: null, b: 11.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{q: 5, a: null, b: 9.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{q: 10, a: 5, b: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{q: 5, a: 5, b: 15.0}, {q: 10, a: 5, b: 15.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5, a: 10, b: 15.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{q: 5, a: 10, b: 11.0}, {q: 10, a: 10, b: 11.0}, {q: 5, a: 10, b: 11.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{q: 1, a: 5, b: 11.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{q: 1, a: 1, b: 11.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{q: 5, a: 1, b: 15.0}, {q: 1, a: 1, b: 15.0}, {q: 1, a: 1, b: 15.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{q: 10, a: 1, b: 15.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{q: 1, a: 1, b: 15.0}, {q: 1, a: 1, b: 15.0}, {q: 10, a: 1, b: 15.0}]}}}
---
scenario: prev in a subquery
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select prev(1, bid) from Quote#length(2) where bid > 10) as a, (select prior(1, bid) from Quote#lastevent) as b from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{a: null, b: 15.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{a: null, b: 15.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{a: null, b: 15.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{a: null, b: 11.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 15.0, b: 15.0}]}}}
---
scenario: prev over a pattern
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(1, a.qty) as p, prior(1, a.qty) as q from pattern [every a=Trade]#length(2);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{p: null, q: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{p: 2, q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{p: 5, q: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{p: 5, q: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{p: 5, q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{p: 10, q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{p: 10, q: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{p: 5, q: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{p: 10, q: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{p: 5, q: 5}]}}}
---
scenario: prior with a constant variable
epl: |
  create schema Trade(symbol string, price double, qty int);
  create constant variable int BACK = 2;
  @name('out') select prior(BACK, qty) as a from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 5}]}}}
