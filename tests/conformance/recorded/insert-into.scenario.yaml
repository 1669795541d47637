scenario: into a declared schema with columns left out
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alert(who string, level long, note string);
  insert into Alert(level, who) select qty, symbol from Trade;
  @name('out') select * from Alert;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{who: IBM, level: 5, note: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{who: ACME, level: 2, note: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{who: IBM, level: 5, note: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{who: ACME, level: 1, note: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{who: IBM, level: 1, note: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{who: IBM, level: 10, note: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{who: IBM, level: 1, note: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{who: ACME, level: 10, note: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{who: ACME, level: 1, note: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{who: ACME, level: 5, note: null}]}}}
---
scenario: a star into a schema with the same properties
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Copy(symbol string, price double, qty int);
  insert into Copy select * from Trade;
  @name('out') select * from Copy;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: ACME, price: 9.5, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, price: 10.0, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 10}]}}}
---
scenario: a star into a wider schema
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Copy(symbol string, price double, qty int, note string);
  insert into Copy select * from Trade;
  @name('out') select * from Copy;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 2, note: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: ACME, price: 11.0, qty: 5, note: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, price: 10.0, qty: 5, note: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 1, note: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 2, note: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 10, note: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 2, note: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 2, note: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 2, note: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 1, note: null}]}}}
---
scenario: a star into a narrower schema
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Copy(symbol string);
  insert into Copy select * from Trade;
  @name('out') select * from Copy;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: SAP}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: SAP}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM}]}}}
---
scenario: a star and a column into a declared schema
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Copy(symbol string, price double, qty int, note string);
  insert into Copy select *, 'x' as note from Trade;
  @name('out') select * from Copy;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{symbol: ACME, price: 9.5, qty: 1, note: x}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 1, note: x}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 5, note: x}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 2, note: x}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5, note: x}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 10, note: x}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 10, note: x}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 5, note: x}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 10, note: x}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 2, note: x}]}}}
---
scenario: numbers widen into a declared schema
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  create schema Wide(a double, b long, c double);
  insert into Wide select i as a, i as b, f as c from Mix;
  @name('out') select * from Wide;
observe: [out]
steps:
- {send: Mix, event: {i: -3, l: null, f: 2.0, d: 0.0, s: '', b: false}, expect: {out: {insert: [{a: -3.0, b: -3, c: 2.0}]}}}
- {send: Mix, event: {i: 1, l: -2, f: 2.0, d: 7.75, s: Ab, b: null}, expect: {out: {insert: [{a: 1.0, b: 1, c: 2.0}]}}}
- {send: Mix, event: {i: 0, l: null, f: null, d: null, s: null, b: false}, expect: {out: {insert: [{a: 0.0, b: 0, c: null}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: null, d: null, s: null, b: false}, expect: {out: {insert: [{a: 2.0, b: 2, c: null}]}}}
- {send: Mix, event: {i: 0, l: -2, f: 2.0, d: null, s: Ab, b: null}, expect: {out: {insert: [{a: 0.0, b: 0, c: 2.0}]}}}
- {send: Mix, event: {i: null, l: null, f: null, d: 7.75, s: a, b: null}, expect: {out: {insert: [{a: null, b: null, c: null}]}}}
- {send: Mix, event: {i: 1, l: 2, f: 2.0, d: -2.5, s: a, b: null}, expect: {out: {insert: [{a: 1.0, b: 1, c: 2.0}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: null, d: null, s: Ab, b: null}, expect: {out: {insert: [{a: 2.0, b: 2, c: null}]}}}
- {send: Mix, event: {i: 0, l: 5000000000, f: -0.5, d: 0.5, s: a, b: null}, expect: {out: {insert: [{a: 0.0, b: 0, c: -0.5}]}}}
- {send: Mix, event: {i: null, l: null, f: 2.0, d: 2.0, s: '', b: true}, expect: {out: {insert: [{a: null, b: null, c: 2.0}]}}}
---
scenario: null into a declared schema
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alert(who string, level int);
  insert into Alert select symbol as who, null as level from Trade;
  @name('out') select * from Alert;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{who: IBM, level: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{who: SAP, level: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{who: SAP, level: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{who: ACME, level: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{who: IBM, level: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{who: SAP, level: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{who: IBM, level: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{who: IBM, level: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{who: SAP, level: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{who: IBM, level: null}]}}}
---
scenario: a null column in a new stream
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into Alert select symbol, null as level from Trade;
  @name('out') select * from Alert;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, level: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, level: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: ACME, level: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: ACME, level: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, level: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, level: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, level: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, level: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, level: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, level: null}]}}}
---
scenario: a second producer with a narrower number
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  insert into V select price as v from Trade;
  insert into V select level as v from Alarm;
  @name('out') select v from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{v: 12.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{v: 20.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{v: 9.5}]}}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{v: 3.0}]}}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{v: 3.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{v: 10.0}]}}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{v: 2.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{v: 11.0}]}}}
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{v: 1.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{v: 9.5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{v: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{v: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{v: 9.5}]}}}
---
scenario: a second producer with fewer columns
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  insert into V select symbol, qty from Trade;
  insert into V select symbol from Quote;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, qty: 5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{symbol: IBM, qty: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, qty: 1}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{symbol: IBM, qty: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{symbol: IBM, qty: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{symbol: SAP, qty: 1}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{symbol: SAP, qty: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: ACME, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, qty: 5}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{symbol: SAP, qty: null}]}}}
---
scenario: a second producer with columns in another order
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  insert into V select symbol, price as p from Trade;
  insert into V select bid as p, symbol from Quote;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{symbol: IBM, p: 15.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{symbol: ACME, p: 15.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, p: 10.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: ACME, p: 12.5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, p: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, p: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, p: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, p: 12.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, p: 10.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{symbol: SAP, p: 11.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{symbol: ACME, p: 15.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: ACME, p: 11.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{symbol: IBM, p: 15.0}]}}}
---
scenario: two stars of the same shape
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  insert into V select * from Stock;
  insert into V select * from Sale;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Stock, event: {sku: a, units: 5}, expect: {out: {insert: [{sku: a, units: 5}]}}}
- {send: Sale, event: {sku: a, units: 2}, expect: {out: {insert: [{sku: a, units: 2}]}}}
- {send: Sale, event: {sku: c, units: 5}, expect: {out: {insert: [{sku: c, units: 5}]}}}
- {send: Stock, event: {sku: c, units: 1}, expect: {out: {insert: [{sku: c, units: 1}]}}}
- {send: Sale, event: {sku: a, units: 2}, expect: {out: {insert: [{sku: a, units: 2}]}}}
- {send: Stock, event: {sku: a, units: 5}, expect: {out: {insert: [{sku: a, units: 5}]}}}
- {send: Sale, event: {sku: b, units: 2}, expect: {out: {insert: [{sku: b, units: 2}]}}}
- {send: Stock, event: {sku: c, units: 5}, expect: {out: {insert: [{sku: c, units: 5}]}}}
- {send: Stock, event: {sku: a, units: 2}, expect: {out: {insert: [{sku: a, units: 2}]}}}
- {send: Sale, event: {sku: c, units: 2}, expect: {out: {insert: [{sku: c, units: 2}]}}}
- {send: Sale, event: {sku: c, units: 2}, expect: {out: {insert: [{sku: c, units: 2}]}}}
- {send: Sale, event: {sku: b, units: 2}, expect: {out: {insert: [{sku: b, units: 2}]}}}
- {send: Sale, event: {sku: a, units: 5}, expect: {out: {insert: [{sku: a, units: 5}]}}}
---
scenario: a whole event as a column
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into V select t as trade, t.* as again, qty from Trade as t;
  @name('out') select trade.symbol as s, again.price as p, trade from V(trade.qty > 1);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{s: IBM, p: 9.5, trade: {symbol: IBM, price: 9.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{s: SAP, p: 10.0, trade: {symbol: SAP, price: 10.0, qty: 10}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{s: IBM, p: 12.5, trade: {symbol: IBM, price: 12.5, qty: 5}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{s: IBM, p: 10.0, trade: {symbol: IBM, price: 10.0, qty: 10}}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{s: SAP, p: 11.0, trade: {symbol: SAP, price: 11.0, qty: 5}}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
---
scenario: a whole event into a declared nested column
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema V(trade Trade, n int);
  insert into V select t as trade, 1 as n from Trade as t;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{trade: {symbol: IBM, price: 10.0, qty: 2}, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{trade: {symbol: SAP, price: 12.5, qty: 5}, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{trade: {symbol: ACME, price: 10.0, qty: 5}, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{trade: {symbol: IBM, price: 11.0, qty: 10}, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{trade: {symbol: SAP, price: 12.5, qty: 2}, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{trade: {symbol: SAP, price: 20.0, qty: 10}, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{trade: {symbol: IBM, price: 11.0, qty: 2}, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{trade: {symbol: ACME, price: 10.0, qty: 10}, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{trade: {symbol: IBM, price: 20.0, qty: 1}, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{trade: {symbol: SAP, price: 10.0, qty: 10}, 'n': 1}]}}}
---
scenario: a nested event becomes the stream
epl: |
  create schema Address(city string, zip int);
  create schema Delivery(id int, dest Address);
  insert into V select dest.* from Delivery(dest is not null);
  @name('out') select city from V;
observe: [out]
steps:
- {send: Delivery, event: {id: 1, dest: null}}
- {send: Delivery, event: {id: 2, dest: {city: Rome, zip: 2}}, expect: {out: {insert: [{city: Rome}]}}}
- {send: Delivery, event: {id: 3, dest: {city: Oslo, zip: 1}}, expect: {out: {insert: [{city: Oslo}]}}}
- {send: Delivery, event: {id: 4, dest: {zip: 3}}, expect: {out: {insert: [{city: null}]}}}
- {send: Delivery, event: {id: 5, dest: {city: Oslo, zip: 1}}, expect: {out: {insert: [{city: Oslo}]}}}
- {send: Delivery, event: {id: 6, dest: {city: Oslo, zip: 1}}, expect: {out: {insert: [{city: Oslo}]}}}
- {send: Delivery, event: {id: 7, dest: {zip: 3}}, expect: {out: {insert: [{city: null}]}}}
- {send: Delivery, event: {id: 8, dest: {zip: 3}}, expect: {out: {insert: [{city: null}]}}}
- {send: Delivery, event: {id: 9, dest: {city: Rome, zip: 2}}, expect: {out: {insert: [{city: Rome}]}}}
- {send: Delivery, event: {id: 10, dest: {city: Oslo, zip: 1}}, expect: {out: {insert: [{city: Oslo}]}}}
---
scenario: a star of a join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  insert into V select * from Trade#lastevent t, Quote#lastevent q;
  @name('out') select t.qty as a, q.bid as b from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{a: 2, b: 10.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 10, b: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 10, b: 10.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{a: 10, b: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 5, b: 11.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{a: 5, b: 11.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{a: 5, b: 10.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 5, b: 10.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{a: 5, b: 10.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 2, b: 10.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{a: 2, b: 9.5}]}}}
---
scenario: an array of tagged events as a column
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into V select a from pattern [every [2] a=Trade];
  @name('out') select a[1].qty as q from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
---
scenario: a map made by new as a column
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into V select new { s = symbol, q = qty } as m from Trade;
  @name('out') select m.s as s, m from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{s: ACME, m: {q: 10, s: ACME}}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{s: IBM, m: {q: 1, s: IBM}}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{s: IBM, m: {q: 10, s: IBM}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{s: IBM, m: {q: 10, s: IBM}}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{s: SAP, m: {q: 2, s: SAP}}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{s: IBM, m: {q: 1, s: IBM}}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{s: IBM, m: {q: 5, s: IBM}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{s: IBM, m: {q: 10, s: IBM}}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{s: SAP, m: {q: 2, s: SAP}}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{s: ACME, m: {q: 10, s: ACME}}]}}}
---
scenario: unaliased expressions as columns
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into V select qty * 2, sum(qty) from Trade;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{'qty*2': 10, 'sum(qty)': 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{'qty*2': 4, 'sum(qty)': 7}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{'qty*2': 10, 'sum(qty)': 12}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{'qty*2': 2, 'sum(qty)': 13}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{'qty*2': 10, 'sum(qty)': 18}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{'qty*2': 10, 'sum(qty)': 23}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{'qty*2': 4, 'sum(qty)': 25}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{'qty*2': 20, 'sum(qty)': 35}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{'qty*2': 2, 'sum(qty)': 36}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{'qty*2': 20, 'sum(qty)': 46}]}}}
---
scenario: rstream of a select inserts the leaving rows
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into V select rstream qty from Trade#length(2);
  @name('out') select * from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
---
scenario: rstream of a total
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert rstream into V select sum(qty) as total from Trade#length(2);
  @name('out') select * from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{total: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{total: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{total: 15}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{total: 15}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{total: 6}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{total: 11}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{total: 11}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{total: 11}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{total: 11}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{total: 11}]}}}
---
scenario: distinct order and limit apply before inserting
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into V select distinct symbol from Trade#length_batch(4) order by symbol limit 2;
  @name('out') select * from V;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: ACME}, {symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
---
scenario: inserted events queue breadth first
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into L1 select qty from Trade#length_batch(2);
  insert into V select qty, 1 as depth from L1;
  insert into L2 select qty from L1;
  insert into V select qty, 2 as depth from L2;
  @name('out') select * from V;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10, depth: 1}, {qty: 10, depth: 1}, {qty: 10, depth: 2}, {qty: 10, depth: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5, depth: 1}, {qty: 5, depth: 1}, {qty: 5, depth: 2}, {qty: 5, depth: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5, depth: 1}, {qty: 5, depth: 1}, {qty: 5, depth: 2}, {qty: 5, depth: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 10, depth: 1}, {qty: 5, depth: 1}, {qty: 10, depth: 2}, {qty: 5, depth: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 5, depth: 1}, {qty: 2, depth: 1}, {qty: 5, depth: 2}, {qty: 2, depth: 2}]}}}
---
scenario: into the stream that is also sent
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  insert into Quote select symbol, price as bid from Trade;
  @name('out') select count(*) as n, last(bid) as b from Quote;
observe: [out]
steps:
- {send: Trade, event: {symbol: A, price: 1, qty: 1}, expect: {out: {insert: [{'n': 1, b: 1.0}]}}}
- {send: Quote, event: {symbol: A, bid: 2}, expect: {out: {insert: [{'n': 2, b: 2.0}]}}}
