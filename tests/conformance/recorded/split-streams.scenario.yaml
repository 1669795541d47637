scenario: a split with one branch and no where
epl: |
  create schema Trade(symbol string, price double, qty int);
  on Trade insert into V select qty * 2 as q;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{q: 20}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{q: 20}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{q: 20}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{q: 20}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{q: 20}]}}}
---
scenario: a split with a null condition
epl: |
  create schema Reading(sensor string, temp int);
  @name('rest') on Reading insert into Hot select * where temp > 20 insert into Cold select * where temp <= 20;
  @name('hot') select * from Hot;
  @name('cold') select * from Cold;
observe: [rest, hot, cold]
steps:
- {send: Reading, event: {sensor: a, temp: 20}, expect: {cold: {insert: [{sensor: a, temp: 20}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {cold: {insert: [{sensor: a, temp: 15}]}}}
- {send: Reading, event: {sensor: a, temp: null}, expect: {rest: {insert: [{sensor: a, temp: null}]}}}
- {send: Reading, event: {sensor: a, temp: null}, expect: {rest: {insert: [{sensor: a, temp: null}]}}}
- {send: Reading, event: {sensor: null, temp: 5}, expect: {cold: {insert: [{sensor: null, temp: 5}]}}}
- {send: Reading, event: {sensor: b, temp: null}, expect: {rest: {insert: [{sensor: b, temp: null}]}}}
- {send: Reading, event: {sensor: null, temp: 5}, expect: {cold: {insert: [{sensor: null, temp: 5}]}}}
- {send: Reading, event: {sensor: null, temp: 5}, expect: {cold: {insert: [{sensor: null, temp: 5}]}}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {cold: {insert: [{sensor: a, temp: 10}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {cold: {insert: [{sensor: a, temp: 15}]}}}
---
scenario: a split of all with nothing matching
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('rest') on Trade insert into Big select * where qty > 5 insert into Dear select * where price > 11 output all;
  @name('big') select qty from Big;
observe: [rest, big]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {big: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {rest: {insert: [{symbol: ACME, price: 9.5, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {rest: {insert: [{symbol: IBM, price: 11.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {rest: {insert: [{symbol: IBM, price: 10.0, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {rest: {insert: [{symbol: ACME, price: 11.0, qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {rest: {insert: [{symbol: SAP, price: 10.0, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {big: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {rest: {insert: [{symbol: IBM, price: 9.5, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {rest: {insert: [{symbol: IBM, price: 9.5, qty: 5}]}}}
---
scenario: a split with a star and more
epl: |
  create schema Trade(symbol string, price double, qty int);
  on Trade t insert into V select *, qty * price as worth where qty > 2 insert into U select t.*;
  @name('v') select * from V;
  @name('u') select * from U;
observe: [v, u]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {u: {insert: [{symbol: IBM, price: 10.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {u: {insert: [{symbol: IBM, price: 12.5, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {v: {insert: [{symbol: SAP, price: 11.0, qty: 10, worth: 110.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {u: {insert: [{symbol: IBM, price: 9.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {v: {insert: [{symbol: IBM, price: 20.0, qty: 5, worth: 100.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {u: {insert: [{symbol: ACME, price: 9.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {u: {insert: [{symbol: IBM, price: 12.5, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {u: {insert: [{symbol: IBM, price: 12.5, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {v: {insert: [{symbol: IBM, price: 11.0, qty: 5, worth: 55.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {u: {insert: [{symbol: ACME, price: 10.0, qty: 2}]}}}
---
scenario: a split with a subquery as a column
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  on Trade t insert into V select qty, (select bid from Quote#unique(symbol) q where q.symbol = t.symbol) as bid where qty > 1 insert into U select qty;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10, bid: null}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10, bid: 10.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10, bid: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10, bid: 11.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{qty: 2, bid: 11.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2, bid: 11.0}]}}}
---
scenario: a split of a named window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#length(1) as Trade;
  insert into W select * from Trade;
  on W insert into V select qty where qty > 2 insert into U select qty;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
---
scenario: a split in a context
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C partition by symbol from Trade;
  context C on Trade insert into V select context.key1 as k where qty > 2 insert into U select qty;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{k: ACME}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{k: SAP}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{k: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{k: IBM}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
---
scenario: a later branch sees what an earlier put in a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#keepall as Trade;
  on Trade insert into W select * insert into V select (select count(*) from W) as n output all;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 0}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'n': 4}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{'n': 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{'n': 6}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{'n': 7}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{'n': 8}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{'n': 9}]}}}
