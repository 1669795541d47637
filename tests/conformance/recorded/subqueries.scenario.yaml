scenario: a subquery with several rows gives null
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select bid from Quote#length(2)) as b, (select * from Quote#length(2)) as whole from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{b: 9.5, whole: {symbol: ACME, bid: 9.5}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{b: null, whole: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{b: null, whole: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{b: null, whole: null}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
---
scenario: several columns from several rows
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select symbol, bid from Quote#length(2)) as b from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{b: {}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{b: {}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{b: {}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{b: {}}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
---
scenario: several columns of no row
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select symbol, bid * 2 as twice from Quote#lastevent where bid > 10) as b from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{b: {}}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{b: {}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{b: {symbol: SAP, twice: 30.0}}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{b: {symbol: IBM, twice: 30.0}}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{b: {symbol: IBM, twice: 30.0}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
---
scenario: a subquery selects its stream by alias
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select q from Quote#lastevent q) as a, (select q.* from Quote#lastevent q) as b from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: {symbol: IBM, bid: 11.0}, b: {symbol: IBM, bid: 11.0}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: {symbol: SAP, bid: 9.5}, b: {symbol: SAP, bid: 9.5}}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{a: {symbol: SAP, bid: 9.5}, b: {symbol: SAP, bid: 9.5}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{a: {symbol: IBM, bid: 9.5}, b: {symbol: IBM, bid: 9.5}}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{a: {symbol: IBM, bid: 9.5}, b: {symbol: IBM, bid: 9.5}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{a: {symbol: IBM, bid: 15.0}, b: {symbol: IBM, bid: 15.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: {symbol: IBM, bid: 15.0}, b: {symbol: IBM, bid: 15.0}}]}}}
---
scenario: a subquery selects an outer property
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select t.qty + q.bid from Quote#lastevent q) as a from Trade t;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 10.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 10.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 19.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 11.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 12.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 11.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 12.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 16.0}]}}}
---
scenario: an unqualified name is the subquery's own
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select count(*) from Quote#keepall where symbol = t.symbol and bid < t.price) as n from Trade t;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{'n': 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{'n': 0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{'n': 0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{'n': 0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{'n': 0}]}}}
---
scenario: an outer stream named by its type
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select count(*) from Quote#keepall q where q.symbol = Trade.symbol) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{'n': 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{'n': 0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{'n': 0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{'n': 0}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
---
scenario: an aggregate needs no window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select count(*) from Quote) as n, (select max(bid) from Quote) as top from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{'n': 0, top: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{'n': 0, top: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'n': 0, top: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'n': 0, top: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{'n': 0, top: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{'n': 0, top: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{'n': 2, top: 11.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{'n': 2, top: 11.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
---
scenario: an aggregate plus an outer property
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select sum(bid) + t.qty from Quote#length(2)) as a from Trade t;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 11.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 29.5}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 29.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 29.5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 34.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
---
scenario: an aggregate with a plain where
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select sum(bid) from Quote#length(3) where bid > 10) as a from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{a: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{a: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{a: null}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
---
scenario: 'access aggregates in a subquery: (select window(bid) from Quote#length(2))'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select window(bid) from Quote#length(2)) as a from Trade t;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{a: [9.5, 15.0]}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: [9.5, 15.0]}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: [9.5, 15.0]}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{a: [15.0, 11.0]}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{a: [15.0, 11.0]}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: [15.0, 11.0]}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
---
scenario: 'access aggregates in a subquery: (select first(bid) from Quote#length(2) q where q.symbol = t.symbol)'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select first(bid) from Quote#length(2) q where q.symbol = t.symbol) as b from Trade t;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{b: 15.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{b: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{b: 15.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{b: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
---
scenario: 'access aggregates in a subquery: (select maxby(bid).symbol from Quote#length(3))'
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select maxby(bid).symbol from Quote#length(3)) as c from Trade t;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{c: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{c: null}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{c: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{c: ACME}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{c: ACME}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{c: IBM}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{c: IBM}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
---
scenario: a grouped subquery as a value
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select sum(bid) from Quote#length(2) group by symbol) as a from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{a: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{a: 9.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
---
scenario: a grouped subquery with several columns
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select symbol, sum(bid) as total from Quote#length(2) group by symbol) as a from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: {}}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{a: {}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: {symbol: IBM, total: 25.0}}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{a: {symbol: IBM, total: 25.0}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: {}}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{a: {}}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{a: {}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{a: {}}]}}}
---
scenario: a grouped subquery with having
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select exists (select sum(bid) from Quote#length(4) group by symbol having sum(bid) > 20) as a, price in (select max(bid) from Quote#length(4) group by symbol having count(*) > 1) as b from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{a: false, b: false}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{a: false, b: false}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{a: true, b: true}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: true, b: false}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: true, b: false}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
---
scenario: a grouped correlated subquery
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select sum(bid) from Quote#keepall q where q.symbol = t.symbol group by q.symbol) as a from Trade t;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 11.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 34.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
---
scenario: having that refers to the outer stream
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select max(bid) from Quote#length(3) having max(bid) > t.price) as a from Trade t;
observe: [out]
steps:
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 15.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 15.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 15.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 15.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 11.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
---
scenario: having without aggregates in a subquery
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select bid from Quote#length(2) having bid > 10) as a from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: null}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{a: null}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 11.0}]}}}
---
scenario: exists of an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select exists (select count(*) from Quote#length(1) where bid > 10) as a, exists (select max(bid) from Quote#time(1 sec)) as b from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {time: 500}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{a: true, b: true}]}}}
- {time: 2500}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: true, b: true}]}}}
- {time: 3500}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{a: true, b: true}]}}}
- {time: 5500}
- {time: 6500}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: true, b: true}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{a: true, b: true}]}}}
- {time: 7500}
- {time: 8500}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{a: true, b: true}]}}}
- {time: 12500}
---
scenario: in with nulls on both sides
epl: |
  create schema Reading(sensor string, temp int);
  create schema Alarm(sensor string, level int);
  @name('out') select temp in (select level * 5 from Alarm#length(2)) as a, temp not in (select level * 5 from Alarm#length(2)) as b from Reading;
observe: [out]
steps:
- {send: Reading, event: {sensor: b, temp: 25}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Reading, event: {sensor: null, temp: 25}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Reading, event: {sensor: b, temp: null}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Reading, event: {sensor: a, temp: null}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Reading, event: {sensor: b, temp: 20}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Reading, event: {sensor: b, temp: null}, expect: {out: {insert: [{a: null, b: null}]}}}
---
scenario: quantifiers with nulls and no rows
epl: |
  create schema Reading(sensor string, temp int);
  create schema Alarm(sensor string, level int);
  @name('out') select temp > all (select level * 5 from Alarm#time(1 sec)) as a, temp <= any (select level * 5 from Alarm#time(1 sec)) as b, temp = all (select level * 5 from Alarm#time(1 sec)) as c, temp != any (select level * 5 from Alarm#time(1 sec)) as d from Reading;
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{a: true, b: false, c: true, d: false}]}}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{a: true, b: false, c: true, d: false}]}}}
- {send: Alarm, event: {sensor: a, level: null}}
- {send: Reading, event: {sensor: null, temp: 10}, expect: {out: {insert: [{a: null, b: null, c: null, d: null}]}}}
- {time: 1000}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Reading, event: {sensor: null, temp: 20}, expect: {out: {insert: [{a: true, b: false, c: false, d: true}]}}}
- {send: Reading, event: {sensor: b, temp: null}, expect: {out: {insert: [{a: null, b: null, c: null, d: null}]}}}
- {send: Alarm, event: {sensor: null, level: null}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{a: false, b: true, c: false, d: true}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {time: 2000}
- {time: 3000}
- {time: 4000}
- {send: Alarm, event: {sensor: a, level: null}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Reading, event: {sensor: b, temp: 5}, expect: {out: {insert: [{a: false, b: true, c: false, d: true}]}}}
- {time: 8000}
---
scenario: in over an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select price in (select max(bid) from Quote#length(2)) as a, price >= all (select avg(bid) from Quote#length(2)) as b from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: false, b: false}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{a: false, b: true}]}}}
---
scenario: a subquery over a batch
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select sum(bid) from Quote#length_batch(2)) as a, exists (select * from Quote#time_batch(2 sec)) as b from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {time: 500}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 20.0, b: false}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 20.0, b: false}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 20.0, b: false}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 20.0, b: false}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {time: 2500}
- {time: 3500}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 20.0, b: true}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 20.0, b: true}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 20.0, b: true}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 20.0, b: true}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 20.0, b: true}]}}}
- {time: 7500}
---
scenario: a subquery over sort and first windows
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select bid from Quote#sort(1, bid desc)) as a, (select bid from Quote#firstevent) as b from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 10.0, b: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 10.0, b: 10.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 10.0, b: 10.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 10.0, b: 10.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 15.0, b: 10.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 15.0, b: 10.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 15.0, b: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 15.0, b: 10.0}]}}}
---
scenario: a subquery over size
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select size from Quote#length(3)#size) as n from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{'n': 3}]}}}
---
scenario: a subquery in a filter sees the same event
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade(qty >= (select max(qty) from Trade#length(3)));
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
---
scenario: a subquery in a where clause sees the same event
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade where qty >= (select max(qty) from Trade#length(3));
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
---
scenario: a correlated subquery in a filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select qty from Trade(exists (select * from Quote#length(2) q where q.symbol = t.symbol)) as t;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
---
scenario: a subquery inside case and an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select case when exists (select * from Quote#time(1 sec)) then 1 else 0 end as a, sum((select bid from Quote#lastevent)) as b from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {time: 1000}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 0, b: 9.5}]}}}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 0, b: 19.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 0, b: 28.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 0, b: 38.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {time: 4000}
- {time: 6000}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {time: 7000}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {time: 8000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 0, b: 53.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 0, b: 68.0}]}}}
- {time: 9000}
- {time: 13000}
---
scenario: a subquery correlated with a pattern tag
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create schema Probe(name string);
  @name('out') select a.qty as q from pattern [every a=Trade -> Probe(exists (select * from Quote#keepall u where u.symbol = a.symbol))];
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Probe, event: {name: a}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Probe, event: {name: a}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{q: 10}]}}}
- {send: Probe, event: {name: b}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
---
scenario: a subquery under an output clause
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select qty, (select bid from Quote#lastevent) as b from Trade output every 3 events;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 2, b: 10.0}, {qty: 1, b: 10.0}, {qty: 10, b: 10.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
---
scenario: a subquery under output last
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select qty, (select bid from Quote#lastevent) as b from Trade output last every 3 sec;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {time: 1000}
- {time: 2000}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {time: 2500}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {time: 3000}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {time: 4000}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {time: 5000, expect: {out: {insert: [{qty: 1, b: 15.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {time: 9000, expect: {out: {insert: [{qty: 1, b: 15.0}]}}}
---
scenario: a subquery with distinct
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select distinct symbol from Quote#length(2)) as s from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{s: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{s: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{s: IBM}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{s: IBM}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{s: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{s: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
