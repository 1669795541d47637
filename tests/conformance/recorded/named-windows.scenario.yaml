scenario: a window modelled on a star and more
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#length(2) as select *, 0 as extra from Trade;
  insert into W select *, qty * 2 as extra from Trade;
  @name('out') select irstream * from W;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 1, extra: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 5, extra: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: SAP, price: 12.5, qty: 1, extra: 2}], remove: [{symbol: ACME, price: 10.0, qty: 1, extra: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5, extra: 10}], remove: [{symbol: IBM, price: 9.5, qty: 5, extra: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: SAP, price: 10.0, qty: 2, extra: 4}], remove: [{symbol: SAP, price: 12.5, qty: 1, extra: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 1, extra: 2}], remove: [{symbol: IBM, price: 20.0, qty: 5, extra: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 2, extra: 4}], remove: [{symbol: SAP, price: 10.0, qty: 2, extra: 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 5, extra: 10}], remove: [{symbol: IBM, price: 20.0, qty: 1, extra: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 1, extra: 2}], remove: [{symbol: IBM, price: 12.5, qty: 2, extra: 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5, extra: 10}], remove: [{symbol: IBM, price: 12.5, qty: 5, extra: 10}]}}}
---
scenario: a window with constant columns
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#length(2) as select symbol, 0L as n, '' as note from Trade;
  insert into W select symbol, qty * 1L as n from Trade;
  @name('out') select irstream * from W;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, 'n': 5, note: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, 'n': 5, note: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, 'n': 5, note: null}], remove: [{symbol: SAP, 'n': 5, note: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, 'n': 2, note: null}], remove: [{symbol: SAP, 'n': 5, note: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, 'n': 5, note: null}], remove: [{symbol: ACME, 'n': 5, note: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, 'n': 2, note: null}], remove: [{symbol: ACME, 'n': 2, note: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, 'n': 1, note: null}], remove: [{symbol: IBM, 'n': 5, note: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, 'n': 5, note: null}], remove: [{symbol: IBM, 'n': 2, note: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: ACME, 'n': 10, note: null}], remove: [{symbol: SAP, 'n': 1, note: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: ACME, 'n': 2, note: null}], remove: [{symbol: ACME, 'n': 5, note: null}]}}}
---
scenario: a window with as before its columns
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#length(2) as (s string, n long);
  insert into W(s, n) select symbol, qty + 0L from Trade;
  @name('out') select irstream * from W;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{s: IBM, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{s: ACME, 'n': 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{s: ACME, 'n': 5}], remove: [{s: IBM, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{s: IBM, 'n': 2}], remove: [{s: ACME, 'n': 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{s: SAP, 'n': 10}], remove: [{s: ACME, 'n': 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{s: IBM, 'n': 5}], remove: [{s: IBM, 'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{s: SAP, 'n': 1}], remove: [{s: SAP, 'n': 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{s: SAP, 'n': 2}], remove: [{s: IBM, 'n': 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{s: IBM, 'n': 10}], remove: [{s: SAP, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{s: IBM, 'n': 10}], remove: [{s: SAP, 'n': 2}]}}}
---
scenario: a window with a nested event
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#length(2) (t Trade, n int);
  insert into W select t, qty as n from Trade t;
  @name('out') select t.symbol as s, n from W;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{s: ACME, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{s: IBM, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{s: IBM, 'n': 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{s: IBM, 'n': 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{s: SAP, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{s: IBM, 'n': 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{s: IBM, 'n': 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{s: IBM, 'n': 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{s: IBM, 'n': 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{s: IBM, 'n': 5}]}}}
---
scenario: a window filled from another at creation
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#keepall as Trade;
  create window V#keepall as W insert where qty > 1;
  insert into W select * from Trade;
  @name('out') select count(*) as n from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
---
scenario: a window over a derived stream
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into D select symbol, qty * 2 as twice from Trade;
  create window W#unique(symbol) as D;
  insert into W select * from D;
  @name('out') select irstream * from W;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, twice: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: ACME, twice: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: SAP, twice: 4}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, twice: 20}], remove: [{symbol: SAP, twice: 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, twice: 20}], remove: [{symbol: IBM, twice: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, twice: 2}], remove: [{symbol: IBM, twice: 20}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, twice: 10}], remove: [{symbol: IBM, twice: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, twice: 10}], remove: [{symbol: IBM, twice: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, twice: 4}], remove: [{symbol: IBM, twice: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, twice: 4}], remove: [{symbol: IBM, twice: 4}]}}}
---
scenario: inserting into a window does not reach its type
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#keepall as Quote;
  insert into W select symbol, price as bid from Trade;
  @name('type') select * from Quote;
  @name('window') select * from W;
observe: [type, window]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {window: {insert: [{symbol: IBM, bid: 12.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {type: {insert: [{symbol: IBM, bid: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {type: {insert: [{symbol: IBM, bid: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {window: {insert: [{symbol: IBM, bid: 12.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {window: {insert: [{symbol: IBM, bid: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {window: {insert: [{symbol: IBM, bid: 20.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {type: {insert: [{symbol: ACME, bid: 9.5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {window: {insert: [{symbol: SAP, bid: 9.5}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}, expect: {type: {insert: [{symbol: ACME, bid: 11.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {type: {insert: [{symbol: IBM, bid: 11.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {type: {insert: [{symbol: ACME, bid: 15.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {type: {insert: [{symbol: IBM, bid: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {window: {insert: [{symbol: IBM, bid: 9.5}]}}}
---
scenario: two windows intersect
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('w') create window W#unique(symbol)#time(2 sec) as Trade;
  insert into W select * from Trade;
observe: [w]
steps:
- {time: 500}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {w: {insert: [{symbol: IBM, price: 12.5, qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {w: {insert: [{symbol: ACME, price: 10.0, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {w: {insert: [{symbol: SAP, price: 9.5, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {w: {insert: [{symbol: IBM, price: 9.5, qty: 5}], remove: [{symbol: IBM, price: 12.5, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {w: {insert: [{symbol: IBM, price: 12.5, qty: 2}], remove: [{symbol: IBM, price: 9.5, qty: 5}]}}}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {w: {insert: [{symbol: IBM, price: 20.0, qty: 5}], remove: [{symbol: IBM, price: 12.5, qty: 2}]}}}
- {query: 'select * from W', rows: [{symbol: SAP, price: 9.5, qty: 5}, {symbol: ACME, price: 10.0, qty: 10}, {symbol: IBM, price: 20.0, qty: 5}]}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {w: {insert: [{symbol: IBM, price: 12.5, qty: 1}], remove: [{symbol: IBM, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {w: {insert: [{symbol: IBM, price: 9.5, qty: 5}], remove: [{symbol: IBM, price: 12.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {w: {insert: [{symbol: IBM, price: 9.5, qty: 1}], remove: [{symbol: IBM, price: 9.5, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {w: {insert: [{symbol: IBM, price: 10.0, qty: 1}], remove: [{symbol: IBM, price: 9.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {w: {insert: [{symbol: IBM, price: 10.0, qty: 2}], remove: [{symbol: IBM, price: 10.0, qty: 1}]}}}
- {query: 'select * from W', rows: [{symbol: SAP, price: 9.5, qty: 5}, {symbol: ACME, price: 10.0, qty: 10}, {symbol: IBM, price: 10.0, qty: 2}]}
- {time: 6000, expect: {w: {remove: [{symbol: ACME, price: 10.0, qty: 10}, {symbol: SAP, price: 9.5, qty: 5}, {symbol: IBM, price: 10.0, qty: 2}]}}}
---
scenario: two windows unite and rows are deleted
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('w') create window W#unique(symbol)#length(2) retain-union as Trade;
  insert into W select * from Trade;
  on Quote q delete from W where W.symbol = q.symbol;
observe: [w]
steps:
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {w: {insert: [{symbol: SAP, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {w: {insert: [{symbol: ACME, price: 9.5, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {w: {insert: [{symbol: IBM, price: 11.0, qty: 2}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {w: {remove: [{symbol: IBM, price: 11.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {w: {insert: [{symbol: IBM, price: 9.5, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {w: {insert: [{symbol: ACME, price: 10.0, qty: 10}], remove: [{symbol: ACME, price: 9.5, qty: 2}]}}}
- {query: 'select * from W', rows: [{symbol: ACME, price: 10.0, qty: 10}, {symbol: SAP, price: 20.0, qty: 2}, {symbol: IBM, price: 9.5, qty: 5}]}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {w: {remove: [{symbol: SAP, price: 20.0, qty: 2}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {w: {remove: [{symbol: ACME, price: 10.0, qty: 10}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {w: {remove: [{symbol: IBM, price: 9.5, qty: 5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {w: {insert: [{symbol: SAP, price: 20.0, qty: 10}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {query: 'select * from W', rows: [{symbol: SAP, price: 20.0, qty: 10}]}
---
scenario: deleting from a batch in the making
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('w') create window W#length_batch(3) as Trade;
  insert into W select * from Trade;
  on Quote q delete from W where W.symbol = q.symbol;
observe: [w]
steps:
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {query: 'select * from W', rows: [{symbol: IBM, price: 11.0, qty: 2}]}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {query: 'select * from W', rows: [{symbol: IBM, price: 10.0, qty: 5}, {symbol: ACME, price: 20.0, qty: 1}]}
---
scenario: deleting from a time batch
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('w') create window W#time_batch(2 sec) as Trade;
  insert into W select * from Trade;
  on Quote q delete from W where W.symbol = q.symbol;
observe: [w]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {time: 2000, expect: {w: {insert: [{symbol: IBM, price: 12.5, qty: 1}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {time: 3000}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {time: 4000, expect: {w: {insert: [{symbol: ACME, price: 20.0, qty: 2}, {symbol: IBM, price: 10.0, qty: 1}], remove: [{symbol: IBM, price: 12.5, qty: 1}]}}}
- {time: 5000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {time: 6000, expect: {w: {insert: [{symbol: IBM, price: 20.0, qty: 2}], remove: [{symbol: ACME, price: 20.0, qty: 2}, {symbol: IBM, price: 10.0, qty: 1}]}}}
- {time: 6500}
- {time: 8500, expect: {w: {remove: [{symbol: IBM, price: 20.0, qty: 2}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {query: 'select * from W', rows: [{symbol: ACME, price: 9.5, qty: 10}]}
- {time: 12500, expect: {w: {insert: [{symbol: ACME, price: 9.5, qty: 10}], remove: [{symbol: ACME, price: 9.5, qty: 10}]}}}
---
scenario: deleting makes room in first windows
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('a') create window W#firstlength(2) as Trade;
  @name('b') create window V#firstevent as Trade;
  insert into W select * from Trade;
  insert into V select * from Trade;
  on Quote delete from W;
  on Quote delete from V;
observe: [a, b]
steps:
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {a: {insert: [{symbol: IBM, price: 11.0, qty: 10}]}, b: {insert: [{symbol: IBM, price: 11.0, qty: 10}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {a: {remove: [{symbol: IBM, price: 11.0, qty: 10}]}, b: {remove: [{symbol: IBM, price: 11.0, qty: 10}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {a: {insert: [{symbol: IBM, price: 9.5, qty: 2}]}, b: {insert: [{symbol: IBM, price: 9.5, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {a: {insert: [{symbol: IBM, price: 11.0, qty: 2}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {a: {remove: [{symbol: IBM, price: 9.5, qty: 2}, {symbol: IBM, price: 11.0, qty: 2}]}, b: {remove: [{symbol: IBM, price: 9.5, qty: 2}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {a: {insert: [{symbol: ACME, price: 10.0, qty: 10}]}, b: {insert: [{symbol: ACME, price: 10.0, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {a: {insert: [{symbol: SAP, price: 9.5, qty: 5}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {a: {remove: [{symbol: ACME, price: 10.0, qty: 10}, {symbol: SAP, price: 9.5, qty: 5}]}, b: {remove: [{symbol: ACME, price: 10.0, qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {a: {insert: [{symbol: ACME, price: 12.5, qty: 5}]}, b: {insert: [{symbol: ACME, price: 12.5, qty: 5}]}}}
---
scenario: deleting from sort and rank
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('a') create window W#sort(2, qty desc) as Trade;
  @name('b') create window V#rank(symbol, 2, qty) as Trade;
  insert into W select * from Trade;
  insert into V select * from Trade;
  on Quote q delete from W where W.symbol = q.symbol;
  on Quote q delete from V where V.symbol = q.symbol;
observe: [a, b]
steps:
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {a: {insert: [{symbol: SAP, price: 12.5, qty: 1}]}, b: {insert: [{symbol: SAP, price: 12.5, qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {a: {insert: [{symbol: ACME, price: 11.0, qty: 5}]}, b: {insert: [{symbol: ACME, price: 11.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {a: {insert: [{symbol: IBM, price: 20.0, qty: 2}], remove: [{symbol: SAP, price: 12.5, qty: 1}]}, b: {insert: [{symbol: IBM, price: 20.0, qty: 2}], remove: [{symbol: ACME, price: 11.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {a: {insert: [{symbol: IBM, price: 12.5, qty: 2}], remove: [{symbol: IBM, price: 20.0, qty: 2}]}, b: {insert: [{symbol: IBM, price: 12.5, qty: 2}], remove: [{symbol: IBM, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {a: {insert: [{symbol: ACME, price: 9.5, qty: 1}], remove: [{symbol: ACME, price: 9.5, qty: 1}]}, b: {insert: [{symbol: ACME, price: 9.5, qty: 1}], remove: [{symbol: IBM, price: 12.5, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {a: {insert: [{symbol: IBM, price: 9.5, qty: 5}], remove: [{symbol: IBM, price: 12.5, qty: 2}]}, b: {insert: [{symbol: IBM, price: 9.5, qty: 5}], remove: [{symbol: IBM, price: 9.5, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {a: {insert: [{symbol: ACME, price: 10.0, qty: 10}], remove: [{symbol: ACME, price: 11.0, qty: 5}]}, b: {insert: [{symbol: ACME, price: 10.0, qty: 10}], remove: [{symbol: ACME, price: 9.5, qty: 1}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {b: {remove: [{symbol: SAP, price: 12.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {a: {insert: [{symbol: IBM, price: 9.5, qty: 2}], remove: [{symbol: IBM, price: 9.5, qty: 2}]}, b: {insert: [{symbol: IBM, price: 9.5, qty: 2}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
---
scenario: deleting from an accumulating window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('w') create window W#time_accum(2 sec) as Trade;
  insert into W select * from Trade;
  on Quote q delete from W where W.symbol = q.symbol;
observe: [w]
steps:
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {w: {insert: [{symbol: IBM, price: 12.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {w: {insert: [{symbol: IBM, price: 9.5, qty: 2}]}}}
- {time: 2000, expect: {w: {remove: [{symbol: IBM, price: 12.5, qty: 1}, {symbol: IBM, price: 9.5, qty: 2}]}}}
- {time: 4000}
- {time: 5000}
- {time: 5500}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {w: {insert: [{symbol: IBM, price: 10.0, qty: 10}]}}}
- {time: 6500}
- {time: 7500, expect: {w: {remove: [{symbol: IBM, price: 10.0, qty: 10}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {w: {insert: [{symbol: ACME, price: 10.0, qty: 5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {time: 11500, expect: {w: {remove: [{symbol: ACME, price: 10.0, qty: 5}]}}}
---
scenario: an update changes the unique key
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  @name('w') create window W#unique(sku) as Stock;
  insert into W select * from Stock;
  on Sale s update W set sku = s.sku where W.units = s.units;
observe: [w]
steps:
- {send: Stock, event: {sku: c, units: 2}, expect: {w: {insert: [{sku: c, units: 2}]}}}
- {send: Sale, event: {sku: c, units: 5}}
- {send: Stock, event: {sku: b, units: 2}, expect: {w: {insert: [{sku: b, units: 2}]}}}
- {send: Stock, event: {sku: b, units: 2}, expect: {w: {insert: [{sku: b, units: 2}], remove: [{sku: b, units: 2}]}}}
- {send: Sale, event: {sku: c, units: 2}, expect: {w: {insert: [{sku: c, units: 2}, {sku: c, units: 2}], remove: [{sku: c, units: 2}, {sku: c, units: 2}, {sku: b, units: 2}]}}}
- {send: Sale, event: {sku: c, units: 1}}
- {send: Stock, event: {sku: a, units: 2}, expect: {w: {insert: [{sku: a, units: 2}]}}}
- {query: 'select * from W', rows: [{sku: a, units: 2}, {sku: c, units: 2}]}
- {send: Sale, event: {sku: b, units: 1}}
- {send: Stock, event: {sku: c, units: 2}, expect: {w: {insert: [{sku: c, units: 2}], remove: [{sku: c, units: 2}]}}}
- {send: Stock, event: {sku: c, units: 5}, expect: {w: {insert: [{sku: c, units: 5}], remove: [{sku: c, units: 2}]}}}
- {send: Stock, event: {sku: c, units: 1}, expect: {w: {insert: [{sku: c, units: 1}], remove: [{sku: c, units: 5}]}}}
- {send: Stock, event: {sku: b, units: 2}, expect: {w: {insert: [{sku: b, units: 2}]}}}
- {send: Stock, event: {sku: c, units: 1}, expect: {w: {insert: [{sku: c, units: 1}], remove: [{sku: c, units: 1}]}}}
- {query: 'select * from W', rows: [{sku: a, units: 2}, {sku: b, units: 2}, {sku: c, units: 1}]}
---
scenario: an update in a length window
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  @name('w') create window W#length(3) as Stock;
  insert into W select * from Stock;
  on Sale s update W set units = 0 where W.sku = s.sku;
observe: [w]
steps:
- {send: Stock, event: {sku: c, units: 1}, expect: {w: {insert: [{sku: c, units: 1}]}}}
- {send: Sale, event: {sku: a, units: 2}}
- {send: Sale, event: {sku: b, units: 1}}
- {send: Stock, event: {sku: b, units: 5}, expect: {w: {insert: [{sku: b, units: 5}]}}}
- {send: Sale, event: {sku: b, units: 1}, expect: {w: {insert: [{sku: b, units: 0}], remove: [{sku: b, units: 5}]}}}
- {send: Stock, event: {sku: a, units: 5}, expect: {w: {insert: [{sku: a, units: 5}]}}}
- {send: Stock, event: {sku: a, units: 2}, expect: {w: {insert: [{sku: a, units: 2}], remove: [{sku: c, units: 1}]}}}
- {query: 'select * from W', rows: [{sku: b, units: 0}, {sku: a, units: 5}, {sku: a, units: 2}]}
- {send: Sale, event: {sku: b, units: 1}, expect: {w: {insert: [{sku: b, units: 0}], remove: [{sku: b, units: 0}]}}}
- {send: Stock, event: {sku: c, units: 5}, expect: {w: {insert: [{sku: c, units: 5}], remove: [{sku: a, units: 5}]}}}
- {send: Stock, event: {sku: b, units: 1}, expect: {w: {insert: [{sku: b, units: 1}], remove: [{sku: a, units: 2}]}}}
- {send: Sale, event: {sku: b, units: 5}, expect: {w: {insert: [{sku: b, units: 0}, {sku: b, units: 0}], remove: [{sku: b, units: 0}, {sku: b, units: 1}]}}}
- {send: Sale, event: {sku: b, units: 1}, expect: {w: {insert: [{sku: b, units: 0}, {sku: b, units: 0}], remove: [{sku: b, units: 0}, {sku: b, units: 0}]}}}
- {send: Stock, event: {sku: c, units: 1}, expect: {w: {insert: [{sku: c, units: 1}], remove: [{sku: c, units: 5}]}}}
- {query: 'select * from W', rows: [{sku: b, units: 0}, {sku: b, units: 0}, {sku: c, units: 1}]}
---
scenario: an update without where
epl: |
  create schema Probe(name string);
  create schema Stock(sku string, units int);
  create window W#keepall as Stock;
  insert into W select * from Stock;
  on Probe update W set units = units + 1;
  @name('out') select irstream sum(units) as total from W;
observe: [out]
steps:
- {send: Probe, event: {name: b}}
- {send: Probe, event: {name: b}}
- {send: Stock, event: {sku: c, units: 1}, expect: {out: {insert: [{total: 1}], remove: [{total: null}]}}}
- {send: Stock, event: {sku: a, units: 5}, expect: {out: {insert: [{total: 6}], remove: [{total: 1}]}}}
- {send: Stock, event: {sku: b, units: 1}, expect: {out: {insert: [{total: 7}], remove: [{total: 6}]}}}
- {send: Stock, event: {sku: b, units: 2}, expect: {out: {insert: [{total: 9}], remove: [{total: 7}]}}}
- {send: Stock, event: {sku: c, units: 5}, expect: {out: {insert: [{total: 14}], remove: [{total: 9}]}}}
- {send: Stock, event: {sku: b, units: 1}, expect: {out: {insert: [{total: 15}], remove: [{total: 14}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{total: 21}], remove: [{total: 15}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{total: 27}], remove: [{total: 21}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{total: 33}], remove: [{total: 27}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{total: 39}], remove: [{total: 33}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{total: 45}], remove: [{total: 39}]}}}
---
scenario: an update from a subquery
epl: |
  create schema Probe(name string);
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  create window W#unique(sku) as Stock;
  insert into W select * from Stock;
  @name('out') on Probe update W as w set units = (select sum(units) from Sale#keepall s where s.sku = w.sku);
observe: [out]
steps:
- {send: Probe, event: {name: b}}
- {send: Probe, event: {name: b}}
- {send: Sale, event: {sku: c, units: 2}}
- {send: Stock, event: {sku: c, units: 5}}
- {send: Stock, event: {sku: a, units: 1}}
- {send: Stock, event: {sku: b, units: 1}}
- {send: Stock, event: {sku: c, units: 5}}
- {send: Stock, event: {sku: c, units: 5}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{sku: a, units: null}, {sku: b, units: null}, {sku: c, units: 2}], remove: [{sku: a, units: 1}, {sku: b, units: 1}, {sku: c, units: 5}]}}}
- {query: 'select * from W', rows: [{sku: a, units: null}, {sku: b, units: null}, {sku: c, units: 2}]}
- {send: Stock, event: {sku: c, units: 5}}
- {send: Sale, event: {sku: a, units: 5}}
- {send: Stock, event: {sku: c, units: 1}}
- {send: Sale, event: {sku: b, units: 5}}
- {send: Sale, event: {sku: b, units: 5}}
- {send: Stock, event: {sku: b, units: 2}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{sku: a, units: 5}, {sku: b, units: 10}, {sku: c, units: 2}], remove: [{sku: a, units: null}, {sku: b, units: 2}, {sku: c, units: 1}]}}}
- {query: 'select * from W', rows: [{sku: a, units: 5}, {sku: b, units: 10}, {sku: c, units: 2}]}
---
scenario: an update widens the value
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  create window W#keepall (sku string, total double);
  insert into W select sku, units * 1.0 as total from Stock;
  @name('out') on Sale s update W set total = s.units where W.sku = s.sku;
observe: [out]
steps:
- {send: Sale, event: {sku: b, units: 2}}
- {send: Sale, event: {sku: a, units: 5}}
- {send: Sale, event: {sku: b, units: 5}}
- {send: Stock, event: {sku: c, units: 5}}
- {send: Sale, event: {sku: c, units: 1}, expect: {out: {insert: [{sku: c, total: 1.0}], remove: [{sku: c, total: 5.0}]}}}
- {send: Stock, event: {sku: b, units: 2}}
- {send: Sale, event: {sku: a, units: 1}}
- {query: 'select * from W', rows: [{sku: c, total: 1.0}, {sku: b, total: 2.0}]}
- {send: Stock, event: {sku: a, units: 2}}
- {send: Sale, event: {sku: b, units: 1}, expect: {out: {insert: [{sku: b, total: 1.0}], remove: [{sku: b, total: 2.0}]}}}
- {send: Stock, event: {sku: a, units: 1}}
- {send: Stock, event: {sku: c, units: 1}}
- {send: Sale, event: {sku: a, units: 5}, expect: {out: {insert: [{sku: a, total: 5.0}, {sku: a, total: 5.0}], remove: [{sku: a, total: 2.0}, {sku: a, total: 1.0}]}}}
- {send: Stock, event: {sku: c, units: 5}}
- {query: 'select * from W', rows: [{sku: c, total: 1.0}, {sku: b, total: 1.0}, {sku: c, total: 1.0}, {sku: a, total: 5.0}, {sku: a, total: 5.0}, {sku: c, total: 5.0}]}
---
scenario: an update of an array element
epl: |
  create schema Alarm(sensor string, level int);
  create schema Post(topic string, tags string[], codes int[]);
  create window W#lastevent as Post;
  insert into W select * from Post(codes[0] > 0);
  @name('out') on Alarm update W set codes[0] = level;
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Post, event: {topic: null, tags: [a, b], codes: [1, 2, 3]}}
- {send: Post, event: {topic: b, tags: null, codes: null}}
- {send: Post, event: {topic: b, tags: [c], codes: [1, 2, 3]}}
- {send: Post, event: {topic: null, tags: [c], codes: []}}
- {query: 'select * from W', rows: [{topic: b, tags: [c], codes: [1, 2, 3]}]}
- {send: Alarm, event: {sensor: b, level: 2}, expect: {out: {insert: [{topic: b, tags: [c], codes: [2, 2, 3]}], remove: [{topic: b, tags: [c], codes: [1, 2, 3]}]}}}
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{topic: b, tags: [c], codes: [1, 2, 3]}], remove: [{topic: b, tags: [c], codes: [2, 2, 3]}]}}}
- {send: Post, event: {topic: null, tags: [a, b], codes: [1, 2, 3]}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{topic: null, tags: [a, b], codes: [3, 2, 3]}], remove: [{topic: null, tags: [a, b], codes: [1, 2, 3]}]}}}
- {send: Alarm, event: {sensor: b, level: 1}, expect: {out: {insert: [{topic: null, tags: [a, b], codes: [1, 2, 3]}], remove: [{topic: null, tags: [a, b], codes: [3, 2, 3]}]}}}
- {send: Post, event: {topic: b, tags: null, codes: null}}
- {query: 'select * from W', rows: [{topic: null, tags: [a, b], codes: [1, 2, 3]}]}
---
scenario: unqualified names in a trigger
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#keepall as Trade;
  insert into W select * from Trade;
  @name('out') on Quote delete from W where price < bid;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 1}, {symbol: SAP, price: 10.0, qty: 2}, {symbol: ACME, price: 10.0, qty: 10}, {symbol: ACME, price: 11.0, qty: 1}, {symbol: IBM, price: 12.5, qty: 1}, {symbol: ACME, price: 12.5, qty: 1}]}}}
---
scenario: a star in on-select without aliases
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create window W#length(2) as Trade;
  insert into W select * from Trade;
  @name('out') on Probe select * from W;
observe: [out]
steps:
- {send: Probe, event: {name: a}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{stream_0: {symbol: IBM, price: 12.5, qty: 2}, stream_1: {name: b}}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{stream_0: {symbol: IBM, price: 12.5, qty: 2}, stream_1: {name: a}}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{stream_0: {symbol: ACME, price: 9.5, qty: 5}, stream_1: {name: a}}, {stream_0: {symbol: IBM, price: 11.0, qty: 5}, stream_1: {name: a}}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{stream_0: {symbol: SAP, price: 12.5, qty: 5}, stream_1: {name: a}}, {stream_0: {symbol: IBM, price: 11.0, qty: 10}, stream_1: {name: a}}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{stream_0: {symbol: SAP, price: 12.5, qty: 5}, stream_1: {name: b}}, {stream_0: {symbol: IBM, price: 11.0, qty: 10}, stream_1: {name: b}}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{stream_0: {symbol: SAP, price: 12.5, qty: 5}, stream_1: {name: a}}, {stream_0: {symbol: IBM, price: 11.0, qty: 10}, stream_1: {name: a}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
---
scenario: on-select with distinct order and limit
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create window W#keepall as Trade;
  insert into W select * from Trade;
  @name('out') on Probe select distinct symbol from W order by symbol desc limit 2;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{symbol: ACME}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{symbol: ACME}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{symbol: ACME}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{symbol: SAP}, {symbol: IBM}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{symbol: SAP}, {symbol: IBM}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{symbol: SAP}, {symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
---
scenario: on-select of a total that matches nothing
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#keepall as Trade;
  insert into W select * from Trade;
  @name('out') on Quote q select count(*) as n, sum(qty) as total from W where W.qty > 100;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{'n': 0, total: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{'n': 0, total: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{'n': 0, total: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{'n': 0, total: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{'n': 0, total: null}]}}}
---
scenario: on-select of the trigger beside a total
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#length(3) as Trade;
  insert into W select * from Trade;
  @name('out') on Quote q select q.bid as b, sum(qty) as total from W;
observe: [out]
steps:
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{b: 11.0, total: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{b: 11.0, total: 11}, {b: 11.0, total: 11}, {b: 11.0, total: 11}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
---
scenario: on-select of whole windows
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create window W#length(3) as Trade;
  insert into W select * from Trade;
  @name('out') on Probe select window(w.*) as held, first(w.qty) as oldest, sorted(w.price) as cheap from W as w;
observe: [out]
steps:
- {send: Probe, event: {name: b}, expect: {out: {insert: [{held: null, oldest: null, cheap: null}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{held: null, oldest: null, cheap: null}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{held: null, oldest: null, cheap: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{held: [{symbol: IBM, price: 10.0, qty: 5}], oldest: 5, cheap: [{symbol: IBM, price: 10.0, qty: 5}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{held: [{symbol: IBM, price: 10.0, qty: 5}, {symbol: IBM, price: 11.0, qty: 2}], oldest: 5, cheap: [{symbol: IBM, price: 10.0, qty: 5}, {symbol: IBM, price: 11.0, qty: 2}]}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{held: [{symbol: IBM, price: 10.0, qty: 5}, {symbol: IBM, price: 11.0, qty: 2}], oldest: 5, cheap: [{symbol: IBM, price: 10.0, qty: 5}, {symbol: IBM, price: 11.0, qty: 2}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{held: [{symbol: IBM, price: 10.0, qty: 5}, {symbol: IBM, price: 11.0, qty: 2}, {symbol: IBM, price: 9.5, qty: 10}], oldest: 5, cheap: [{symbol: IBM, price: 9.5, qty: 10}, {symbol: IBM, price: 10.0, qty: 5}, {symbol: IBM, price: 11.0, qty: 2}]}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{held: [{symbol: IBM, price: 10.0, qty: 5}, {symbol: IBM, price: 11.0, qty: 2}, {symbol: IBM, price: 9.5, qty: 10}], oldest: 5, cheap: [{symbol: IBM, price: 9.5, qty: 10}, {symbol: IBM, price: 10.0, qty: 5}, {symbol: IBM, price: 11.0, qty: 2}]}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
---
scenario: on-select with a subquery
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create window W#length(3) as Trade;
  insert into W select * from Trade;
  @name('out') on Probe select w.qty as q from W as w where w.price = (select max(price) from W);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{q: 10}, {q: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
---
scenario: on-select and delete with a total
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  @name('w') create window W#keepall as Trade;
  insert into W select * from Trade;
  @name('taken') on Probe select and delete sum(qty) as total from W;
observe: [w, taken]
steps:
- {send: Probe, event: {name: a}, expect: {taken: {insert: [{total: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {w: {insert: [{symbol: IBM, price: 12.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {w: {insert: [{symbol: IBM, price: 10.0, qty: 1}]}}}
- {send: Probe, event: {name: b}, expect: {taken: {insert: [{total: 2}]}, w: {remove: [{symbol: IBM, price: 12.5, qty: 1}, {symbol: IBM, price: 10.0, qty: 1}]}}}
- {send: Probe, event: {name: a}, expect: {taken: {insert: [{total: null}]}}}
- {send: Probe, event: {name: b}, expect: {taken: {insert: [{total: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {w: {insert: [{symbol: SAP, price: 10.0, qty: 1}]}}}
- {send: Probe, event: {name: a}, expect: {taken: {insert: [{total: 1}]}, w: {remove: [{symbol: SAP, price: 10.0, qty: 1}]}}}
- {send: Probe, event: {name: a}, expect: {taken: {insert: [{total: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {w: {insert: [{symbol: ACME, price: 9.5, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {w: {insert: [{symbol: SAP, price: 20.0, qty: 5}]}}}
- {send: Probe, event: {name: a}, expect: {taken: {insert: [{total: 7}]}, w: {remove: [{symbol: ACME, price: 9.5, qty: 2}, {symbol: SAP, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {w: {insert: [{symbol: SAP, price: 9.5, qty: 5}]}}}
---
scenario: on-select into another window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#keepall as Trade;
  @name('v') create window V#length(3) as Trade;
  insert into W select * from Trade;
  on Quote q insert into V select w.* from W w where w.symbol = q.symbol;
observe: [v]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {v: {insert: [{symbol: IBM, price: 9.5, qty: 1}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {v: {insert: [{symbol: IBM, price: 9.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {v: {insert: [{symbol: IBM, price: 9.5, qty: 1}, {symbol: IBM, price: 11.0, qty: 10}], remove: [{symbol: IBM, price: 9.5, qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {v: {insert: [{symbol: SAP, price: 11.0, qty: 10}, {symbol: SAP, price: 12.5, qty: 5}, {symbol: SAP, price: 20.0, qty: 5}], remove: [{symbol: IBM, price: 9.5, qty: 1}, {symbol: IBM, price: 9.5, qty: 1}, {symbol: IBM, price: 11.0, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
---
scenario: a window triggers on itself
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#keepall as Trade;
  insert into W select * from Trade;
  @name('out') on W as t select count(*) as n from W as w where w.symbol = t.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{'n': 4}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{'n': 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{'n': 6}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{'n': 7}]}}}
---
scenario: one window's arrivals delete from another
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('w') create window W#keepall as Trade;
  create window V#lastevent as Quote;
  insert into W select * from Trade;
  insert into V select * from Quote;
  on V v delete from W w where w.symbol = v.symbol;
observe: [w]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {w: {insert: [{symbol: ACME, price: 20.0, qty: 5}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {w: {insert: [{symbol: ACME, price: 12.5, qty: 2}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {w: {insert: [{symbol: SAP, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {w: {insert: [{symbol: ACME, price: 12.5, qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {w: {insert: [{symbol: SAP, price: 12.5, qty: 5}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}, expect: {w: {remove: [{symbol: ACME, price: 20.0, qty: 5}, {symbol: ACME, price: 12.5, qty: 2}, {symbol: ACME, price: 12.5, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {w: {insert: [{symbol: ACME, price: 11.0, qty: 5}]}}}
---
scenario: one event deletes and then inserts
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('w') create window W#keepall as Trade;
  on Trade t delete from W w where w.symbol = t.symbol;
  insert into W select * from Trade;
observe: [w]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {w: {insert: [{symbol: IBM, price: 10.0, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {w: {insert: [{symbol: SAP, price: 11.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {w: {insert: [{symbol: IBM, price: 20.0, qty: 2}], remove: [{symbol: IBM, price: 10.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {w: {insert: [{symbol: IBM, price: 20.0, qty: 10}], remove: [{symbol: IBM, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {w: {insert: [{symbol: IBM, price: 11.0, qty: 10}], remove: [{symbol: IBM, price: 20.0, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {w: {insert: [{symbol: SAP, price: 11.0, qty: 1}], remove: [{symbol: SAP, price: 11.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {w: {insert: [{symbol: IBM, price: 10.0, qty: 5}], remove: [{symbol: IBM, price: 11.0, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {w: {insert: [{symbol: IBM, price: 12.5, qty: 2}], remove: [{symbol: IBM, price: 10.0, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {w: {insert: [{symbol: ACME, price: 11.0, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {w: {insert: [{symbol: ACME, price: 12.5, qty: 10}], remove: [{symbol: ACME, price: 11.0, qty: 2}]}}}
---
scenario: one event inserts and then deletes
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('w') create window W#keepall as Trade;
  insert into W select * from Trade;
  on Trade t delete from W w where w.symbol = t.symbol;
observe: [w]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {w: {insert: [{symbol: SAP, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {w: {insert: [{symbol: SAP, price: 20.0, qty: 2}], remove: [{symbol: SAP, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {w: {insert: [{symbol: IBM, price: 10.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {w: {insert: [{symbol: IBM, price: 20.0, qty: 2}], remove: [{symbol: IBM, price: 10.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {w: {insert: [{symbol: IBM, price: 20.0, qty: 1}], remove: [{symbol: IBM, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {w: {insert: [{symbol: IBM, price: 9.5, qty: 10}], remove: [{symbol: IBM, price: 20.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {w: {insert: [{symbol: IBM, price: 10.0, qty: 1}], remove: [{symbol: IBM, price: 9.5, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {w: {insert: [{symbol: IBM, price: 11.0, qty: 5}], remove: [{symbol: IBM, price: 10.0, qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {w: {insert: [{symbol: SAP, price: 20.0, qty: 10}], remove: [{symbol: SAP, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {w: {insert: [{symbol: ACME, price: 20.0, qty: 2}]}}}
---
scenario: one event inserts and selects
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#keepall as Trade;
  insert into W select * from Trade;
  @name('a') on Trade select count(*) as n from W;
  @name('b') select (select count(*) from W) as n from Trade;
  @name('c') select count(*) as n from Trade unidirectional, W;
observe: [a, b, c]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {a: {insert: [{'n': 0}]}, b: {insert: [{'n': 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {a: {insert: [{'n': 1}]}, b: {insert: [{'n': 1}]}, c: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {a: {insert: [{'n': 2}]}, b: {insert: [{'n': 2}]}, c: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {a: {insert: [{'n': 3}]}, b: {insert: [{'n': 3}]}, c: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {a: {insert: [{'n': 4}]}, b: {insert: [{'n': 4}]}, c: {insert: [{'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {a: {insert: [{'n': 5}]}, b: {insert: [{'n': 5}]}, c: {insert: [{'n': 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {a: {insert: [{'n': 6}]}, b: {insert: [{'n': 6}]}, c: {insert: [{'n': 6}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {a: {insert: [{'n': 7}]}, b: {insert: [{'n': 7}]}, c: {insert: [{'n': 7}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {a: {insert: [{'n': 8}]}, b: {insert: [{'n': 8}]}, c: {insert: [{'n': 8}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {a: {insert: [{'n': 9}]}, b: {insert: [{'n': 9}]}, c: {insert: [{'n': 9}]}}}
---
scenario: a merge without where
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('w') create window W#keepall (n int);
  on Trade merge W when not matched then insert select 1 as n when matched then update set n = n + 1;
observe: [w]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {w: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {w: {insert: [{'n': 2}], remove: [{'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {w: {insert: [{'n': 3}], remove: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {w: {insert: [{'n': 4}], remove: [{'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {w: {insert: [{'n': 5}], remove: [{'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {w: {insert: [{'n': 6}], remove: [{'n': 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {w: {insert: [{'n': 7}], remove: [{'n': 6}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {w: {insert: [{'n': 8}], remove: [{'n': 7}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {w: {insert: [{'n': 9}], remove: [{'n': 8}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {w: {insert: [{'n': 10}], remove: [{'n': 9}]}}}
---
scenario: a merge that only inserts
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('w') create window W#length(2) as Quote;
  on Trade t merge W insert select symbol, price as bid;
observe: [w]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {w: {insert: [{symbol: ACME, bid: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {w: {insert: [{symbol: IBM, bid: 10.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {w: {insert: [{symbol: ACME, bid: 11.0}], remove: [{symbol: ACME, bid: 10.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {w: {insert: [{symbol: IBM, bid: 9.5}], remove: [{symbol: IBM, bid: 10.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {w: {insert: [{symbol: SAP, bid: 9.5}], remove: [{symbol: ACME, bid: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {w: {insert: [{symbol: IBM, bid: 9.5}], remove: [{symbol: IBM, bid: 9.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {w: {insert: [{symbol: ACME, bid: 9.5}], remove: [{symbol: SAP, bid: 9.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {w: {insert: [{symbol: ACME, bid: 10.0}], remove: [{symbol: IBM, bid: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {w: {insert: [{symbol: IBM, bid: 10.0}], remove: [{symbol: ACME, bid: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
---
scenario: a merge that matches several rows
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  @name('w') create window W#keepall as Stock;
  insert into W select * from Stock;
  @name('m') on Sale s merge W w where w.sku = s.sku when matched and w.units > s.units then update set units = w.units - s.units when matched then delete;
observe: [w, m]
steps:
- {send: Stock, event: {sku: c, units: 2}, expect: {w: {insert: [{sku: c, units: 2}]}}}
- {send: Stock, event: {sku: c, units: 5}, expect: {w: {insert: [{sku: c, units: 5}]}}}
- {send: Sale, event: {sku: a, units: 2}}
- {send: Stock, event: {sku: b, units: 5}, expect: {w: {insert: [{sku: b, units: 5}]}}}
- {send: Sale, event: {sku: a, units: 1}}
- {send: Sale, event: {sku: b, units: 1}, expect: {m: {insert: [{sku: b, units: 4}], remove: [{sku: b, units: 5}]}, w: {insert: [{sku: b, units: 4}], remove: [{sku: b, units: 5}]}}}
- {send: Sale, event: {sku: a, units: 2}}
- {send: Sale, event: {sku: a, units: 2}}
- {send: Stock, event: {sku: a, units: 5}, expect: {w: {insert: [{sku: a, units: 5}]}}}
- {send: Sale, event: {sku: c, units: 5}, expect: {m: {remove: [{sku: c, units: 2}, {sku: c, units: 5}]}, w: {remove: [{sku: c, units: 2}, {sku: c, units: 5}]}}}
- {send: Sale, event: {sku: b, units: 1}, expect: {m: {insert: [{sku: b, units: 3}], remove: [{sku: b, units: 4}]}, w: {insert: [{sku: b, units: 3}], remove: [{sku: b, units: 4}]}}}
- {send: Sale, event: {sku: b, units: 2}, expect: {m: {insert: [{sku: b, units: 1}], remove: [{sku: b, units: 3}]}, w: {insert: [{sku: b, units: 1}], remove: [{sku: b, units: 3}]}}}
- {send: Stock, event: {sku: c, units: 5}, expect: {w: {insert: [{sku: c, units: 5}]}}}
---
scenario: a merge that updates and then inserts elsewhere
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  create window W#keepall as Stock;
  insert into W select * from Stock;
  on Sale s merge W w where w.sku = s.sku when matched then update set units = w.units + s.units then insert into Log select w.units as units;
  @name('out') select * from Log;
observe: [out]
steps:
- {send: Stock, event: {sku: a, units: 5}}
- {send: Stock, event: {sku: b, units: 5}}
- {send: Sale, event: {sku: a, units: 2}, expect: {out: {insert: [{units: 7}]}}}
- {send: Sale, event: {sku: b, units: 1}, expect: {out: {insert: [{units: 6}]}}}
- {send: Sale, event: {sku: c, units: 5}}
- {send: Stock, event: {sku: a, units: 5}}
- {send: Stock, event: {sku: c, units: 2}}
- {send: Stock, event: {sku: c, units: 2}}
- {send: Stock, event: {sku: c, units: 5}}
- {send: Stock, event: {sku: b, units: 2}}
- {send: Stock, event: {sku: b, units: 1}}
- {send: Stock, event: {sku: a, units: 2}}
- {send: Stock, event: {sku: a, units: 1}}
---
scenario: a merge from a pattern
epl: |
  create schema Probe(name string);
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  @name('w') create window W#keepall as Stock;
  on pattern [every s=Sale -> Probe] merge W w where w.sku = s.sku when not matched then insert select s.sku as sku, s.units as units when matched then update set units = w.units + s.units;
observe: [w]
steps:
- {send: Stock, event: {sku: c, units: 1}}
- {send: Stock, event: {sku: c, units: 2}}
- {send: Stock, event: {sku: b, units: 2}}
- {send: Stock, event: {sku: c, units: 2}}
- {send: Sale, event: {sku: c, units: 5}}
- {send: Stock, event: {sku: b, units: 2}}
- {send: Probe, event: {name: a}, expect: {w: {insert: [{sku: c, units: 5}]}}}
- {send: Stock, event: {sku: a, units: 5}}
- {send: Stock, event: {sku: c, units: 2}}
- {send: Stock, event: {sku: c, units: 1}}
- {send: Probe, event: {name: a}}
- {send: Probe, event: {name: b}}
- {send: Stock, event: {sku: a, units: 5}}
- {send: Stock, event: {sku: c, units: 2}}
- {send: Stock, event: {sku: b, units: 1}}
- {send: Sale, event: {sku: a, units: 5}}
---
scenario: a consumer with a filter and a total
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#length(3) as Trade;
  insert into W select * from Trade;
  on Quote q update W set qty = qty + 2 where W.symbol = q.symbol;
  @name('out') select irstream count(*) as n from W(qty > 2);
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{'n': 1}], remove: [{'n': 0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{'n': 1}], remove: [{'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{'n': 2}], remove: [{'n': 1}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{'n': 2}], remove: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{'n': 3}], remove: [{'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{'n': 2}], remove: [{'n': 3}]}}}
---
scenario: a consumer takes snapshots
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#time(3 sec) as Trade;
  insert into W select * from Trade;
  @name('out') select symbol, qty from W(qty > 1) output snapshot every 2 sec;
observe: [out]
steps:
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {time: 2500}
- {time: 3500, expect: {out: {insert: [{symbol: IBM, qty: 5}, {symbol: IBM, qty: 10}, {symbol: IBM, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {time: 5500, expect: {out: {insert: [{symbol: IBM, qty: 10}, {symbol: IBM, qty: 2}, {symbol: ACME, qty: 5}, {symbol: IBM, qty: 2}, {symbol: IBM, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {time: 9500, expect: {out: {insert: [{symbol: IBM, qty: 2}, {symbol: IBM, qty: 5}]}}}
---
scenario: a consumer with size
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#length(2) as Trade;
  insert into W select * from Trade;
  @name('out') select size from W#size;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{size: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{size: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
---
scenario: two windows in an outer join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#length(2) as Trade;
  create window V#unique(symbol) as Quote;
  insert into W select * from Trade;
  insert into V select * from Quote;
  @name('out') select irstream w.qty as q, v.bid as b from W w full outer join V v on w.symbol = v.symbol;
observe: [out]
steps:
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {out: {insert: [{q: null, b: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{q: 2, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{q: 2, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{q: 5, b: null}], remove: [{q: 2, b: null}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}, expect: {out: {insert: [{q: null, b: 11.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{q: 1, b: 9.5}], remove: [{q: 2, b: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5, b: 11.0}], remove: [{q: 5, b: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5, b: 9.5}], remove: [{q: 1, b: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{q: null, b: 11.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{q: 1, b: 11.0}], remove: [{q: 5, b: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{q: 10, b: 11.0}], remove: [{q: 5, b: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{q: 10, b: 9.5}], remove: [{q: 10, b: 11.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{q: 10, b: 11.0}], remove: [{q: 1, b: 11.0}]}}}
---
scenario: a window joins itself
epl: |
  create schema Purchase(id int, customer string, amount double);
  create window W#length(2) as Purchase;
  insert into W select * from Purchase;
  @name('out') select irstream a.id as a, b.id as b from W a, W b;
observe: [out]
steps:
- {send: Purchase, event: {id: 1, customer: bob, amount: 50}, expect: {out: {insert: [{a: 1, b: 1}]}}}
- {send: Purchase, event: {id: 2, customer: cy, amount: 50}, expect: {out: {insert: [{a: 2, b: 1}, {a: 2, b: 2}, {a: 1, b: 2}]}}}
- {send: Purchase, event: {id: 3, customer: ann, amount: 100}, expect: {out: {insert: [{a: 3, b: 2}, {a: 3, b: 3}, {a: 2, b: 3}], remove: [{a: 1, b: 1}, {a: 1, b: 2}, {a: 2, b: 1}]}}}
- {send: Purchase, event: {id: 4, customer: ann, amount: 10}, expect: {out: {insert: [{a: 4, b: 3}, {a: 4, b: 4}, {a: 3, b: 4}], remove: [{a: 2, b: 2}, {a: 2, b: 3}, {a: 3, b: 2}]}}}
- {send: Purchase, event: {id: 5, customer: bob, amount: 20}, expect: {out: {insert: [{a: 5, b: 4}, {a: 5, b: 5}, {a: 4, b: 5}], remove: [{a: 3, b: 3}, {a: 3, b: 4}, {a: 4, b: 3}]}}}
- {send: Purchase, event: {id: 6, customer: cy, amount: 5}, expect: {out: {insert: [{a: 6, b: 5}, {a: 6, b: 6}, {a: 5, b: 6}], remove: [{a: 4, b: 4}, {a: 4, b: 5}, {a: 5, b: 4}]}}}
- {send: Purchase, event: {id: 7, customer: ann, amount: 10}, expect: {out: {insert: [{a: 7, b: 6}, {a: 7, b: 7}, {a: 6, b: 7}], remove: [{a: 5, b: 5}, {a: 5, b: 6}, {a: 6, b: 5}]}}}
- {send: Purchase, event: {id: 8, customer: bob, amount: 100}, expect: {out: {insert: [{a: 8, b: 7}, {a: 8, b: 8}, {a: 7, b: 8}], remove: [{a: 6, b: 6}, {a: 6, b: 7}, {a: 7, b: 6}]}}}
- {send: Purchase, event: {id: 9, customer: ann, amount: 5}, expect: {out: {insert: [{a: 9, b: 8}, {a: 9, b: 9}, {a: 8, b: 9}], remove: [{a: 7, b: 7}, {a: 7, b: 8}, {a: 8, b: 7}]}}}
- {send: Purchase, event: {id: 10, customer: bob, amount: 10}, expect: {out: {insert: [{a: 10, b: 9}, {a: 10, b: 10}, {a: 9, b: 10}], remove: [{a: 8, b: 8}, {a: 8, b: 9}, {a: 9, b: 8}]}}}
---
scenario: a unidirectional window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#length(2) as Trade;
  insert into W select * from Trade;
  @name('out') select irstream w.qty as q, u.bid as b from W w unidirectional, Quote#lastevent u;
observe: [out]
steps:
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{q: 2, b: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5, b: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{q: 1, b: 9.5}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{q: 10, b: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{q: 1, b: 10.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
---
scenario: queries of totals on an empty window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#keepall as Trade;
  @name('out') insert into W select * from Trade(qty > 100);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {query: 'select count(*) as n, sum(qty) as total from W', rows: [{'n': 0, total: null}]}
- {query: 'select symbol, count(*) as n from W group by symbol', rows: []}
- {query: 'select symbol, count(*) as n from W', rows: []}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {query: 'select count(*) as n, sum(qty) as total from W', rows: [{'n': 0, total: null}]}
- {query: 'select symbol, count(*) as n from W group by symbol', rows: []}
- {query: 'select symbol, count(*) as n from W', rows: []}
---
scenario: queries with having and rows beside totals
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#keepall as Trade;
  @name('out') insert into W select * from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: ACME, price: 11.0, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, price: 11.0, qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, price: 20.0, qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 5}]}}}
- {query: 'select symbol, sum(qty) as total from W group by symbol having sum(qty) > 8', rows: [{symbol: SAP, total: 11}, {symbol: ACME, total: 15}, {symbol: IBM, total: 15}]}
- {query: 'select qty, sum(qty) as total from W', rows: [{qty: 10, total: 41}, {qty: 5, total: 41}, {qty: 10, total: 41}, {qty: 1, total: 41}, {qty: 10, total: 41}, {qty: 5, total: 41}]}
- {query: 'select w.* from W as w where w.qty in (1, 2)', rows: [{symbol: SAP, price: 11.0, qty: 1}]}
- {query: 'select symbol, qty * 2, window(qty) from W group by symbol', rows: [{symbol: ACME, 'qty*2': 20, 'window(qty)': [10, 5]}, {symbol: IBM, 'qty*2': 10, 'window(qty)': [5, 10]}, {symbol: IBM, 'qty*2': 20, 'window(qty)': [5, 10]}, {symbol: SAP, 'qty*2': 2, 'window(qty)': [1, 10]}, {symbol: SAP, 'qty*2': 20, 'window(qty)': [1, 10]}, {symbol: ACME, 'qty*2': 10, 'window(qty)': [10, 5]}]}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 1}]}}}
- {query: 'select symbol, sum(qty) as total from W group by symbol having sum(qty) > 8', rows: [{symbol: SAP, total: 11}, {symbol: ACME, total: 15}, {symbol: IBM, total: 37}]}
- {query: 'select qty, sum(qty) as total from W', rows: [{qty: 10, total: 63}, {qty: 5, total: 63}, {qty: 10, total: 63}, {qty: 1, total: 63}, {qty: 10, total: 63}, {qty: 5, total: 63}, {qty: 10, total: 63}, {qty: 10, total: 63}, {qty: 1, total: 63}, {qty: 1, total: 63}]}
- {query: 'select w.* from W as w where w.qty in (1, 2)', rows: [{symbol: SAP, price: 11.0, qty: 1}, {symbol: IBM, price: 11.0, qty: 1}, {symbol: IBM, price: 12.5, qty: 1}]}
- {query: 'select symbol, qty * 2, window(qty) from W group by symbol', rows: [{symbol: ACME, 'qty*2': 20, 'window(qty)': [10, 5]}, {symbol: IBM, 'qty*2': 10, 'window(qty)': [5, 10, 10, 10, 1, 1]}, {symbol: IBM, 'qty*2': 20, 'window(qty)': [5, 10, 10, 10, 1, 1]}, {symbol: SAP, 'qty*2': 2, 'window(qty)': [1, 10]}, {symbol: SAP, 'qty*2': 20, 'window(qty)': [1, 10]}, {symbol: ACME, 'qty*2': 10, 'window(qty)': [10, 5]}, {symbol: IBM, 'qty*2': 20, 'window(qty)': [5, 10, 10, 10, 1, 1]}, {symbol: IBM, 'qty*2': 20, 'window(qty)': [5, 10, 10, 10, 1, 1]}, {symbol: IBM, 'qty*2': 2, 'window(qty)': [5, 10, 10, 10, 1, 1]}, {symbol: IBM, 'qty*2': 2, 'window(qty)': [5, 10, 10, 10, 1, 1]}]}
---
scenario: queries with variables and subqueries
epl: |
  create schema Trade(symbol string, price double, qty int);
  create variable int floor = 2;
  create window W#keepall as Trade;
  @name('out') insert into W select * from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, price: 12.5, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, price: 10.0, qty: 1}]}}}
- {query: 'select qty from W where qty > floor', rows: [{qty: 10}, {qty: 5}, {qty: 5}, {qty: 5}]}
- {query: 'select qty from W where price = (select max(price) from W)', rows: [{qty: 5}]}
- {query: 'select count(*) as n from W', rows: [{'n': 6}]}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 10}]}}}
- {query: 'select qty from W where qty > floor', rows: [{qty: 10}, {qty: 5}, {qty: 5}, {qty: 5}, {qty: 10}, {qty: 10}]}
- {query: 'select qty from W where price = (select max(price) from W)', rows: [{qty: 5}, {qty: 2}]}
- {query: 'delete from W as w where w.qty < floor', rows: [{symbol: SAP, price: 10.0, qty: 1}]}
- {query: 'select count(*) as n from W', rows: [{'n': 9}]}
---
scenario: queries that join outer
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#length(2) as Trade;
  create window V#length(2) as Quote;
  insert into W select * from Trade;
  @name('out') insert into V select * from Quote;
observe: [out]
steps:
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {out: {insert: [{symbol: SAP, bid: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{symbol: IBM, bid: 10.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{symbol: SAP, bid: 11.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{symbol: IBM, bid: 10.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{symbol: IBM, bid: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {query: 'select w.qty as q, v.bid as b from W w left outer join V v on w.symbol = v.symbol', rows: [{q: 5, b: null}, {q: 10, b: 10.0}, {q: 10, b: 9.5}]}
- {query: 'select * from W w, V v', rows: [{w: {symbol: SAP, price: 10.0, qty: 5}, v: {symbol: IBM, bid: 10.0}}, {w: {symbol: SAP, price: 10.0, qty: 5}, v: {symbol: IBM, bid: 9.5}}, {w: {symbol: IBM, price: 20.0, qty: 10}, v: {symbol: IBM, bid: 10.0}}, {w: {symbol: IBM, price: 20.0, qty: 10}, v: {symbol: IBM, bid: 9.5}}]}
- {query: 'select count(*) as n from W w inner join V v on w.symbol = v.symbol', rows: [{'n': 2}]}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{symbol: SAP, bid: 15.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{symbol: SAP, bid: 10.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{symbol: SAP, bid: 10.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{symbol: SAP, bid: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {query: 'select w.qty as q, v.bid as b from W w left outer join V v on w.symbol = v.symbol', rows: [{q: 1, b: null}, {q: 2, b: 10.0}, {q: 2, b: 11.0}]}
- {query: 'select * from W w, V v', rows: [{w: {symbol: IBM, price: 11.0, qty: 1}, v: {symbol: SAP, bid: 10.0}}, {w: {symbol: IBM, price: 11.0, qty: 1}, v: {symbol: SAP, bid: 11.0}}, {w: {symbol: SAP, price: 11.0, qty: 2}, v: {symbol: SAP, bid: 10.0}}, {w: {symbol: SAP, price: 11.0, qty: 2}, v: {symbol: SAP, bid: 11.0}}]}
- {query: 'select count(*) as n from W w inner join V v on w.symbol = v.symbol', rows: [{'n': 2}]}
---
scenario: a merge inserts a star into declared streams
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  create schema Unknown(sku string, units int);
  create window W#keepall as Stock;
  insert into W select * from Stock;
  on Sale s merge W w where w.sku = s.sku when not matched then insert into Unknown select s.sku as sku, s.units as units;
  @name('out') select * from Unknown;
observe: [out]
steps:
- {send: Sale, event: {sku: a, units: 5}, expect: {out: {insert: [{sku: a, units: 5}]}}}
- {send: Sale, event: {sku: a, units: 1}, expect: {out: {insert: [{sku: a, units: 1}]}}}
- {send: Sale, event: {sku: c, units: 1}, expect: {out: {insert: [{sku: c, units: 1}]}}}
- {send: Sale, event: {sku: a, units: 5}, expect: {out: {insert: [{sku: a, units: 5}]}}}
- {send: Stock, event: {sku: c, units: 5}}
- {send: Sale, event: {sku: a, units: 5}, expect: {out: {insert: [{sku: a, units: 5}]}}}
- {send: Stock, event: {sku: c, units: 1}}
- {send: Stock, event: {sku: b, units: 2}}
- {send: Sale, event: {sku: c, units: 2}}
- {send: Sale, event: {sku: c, units: 5}}
- {send: Stock, event: {sku: c, units: 5}}
- {send: Sale, event: {sku: c, units: 1}}
- {send: Sale, event: {sku: a, units: 2}, expect: {out: {insert: [{sku: a, units: 2}]}}}
---
scenario: a reversed between beside another bound of the same property
epl: |
  create schema T(q int);
  create schema Ask(low int, high int);
  create window W#keepall as T;
  insert into W select * from T;
  @name('out') on Ask a select w.q as q from W w where w.q > 0 and w.q between a.low and a.high;
observe: [out]
steps:
- {send: T, event: {q: 3}}
- {send: T, event: {q: 7}}
- {send: T, event: {q: 12}}
- {send: Ask, event: {low: 10, high: 5}, expect: {out: {insert: [{q: 7}]}}}
- {send: Ask, event: {low: 5, high: 10}, expect: {out: {insert: [{q: 7}]}}}
---
scenario: a pattern does not see an on-demand insert
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create window W#keepall as A;
  insert into W select * from B;
  @name('out') select a.id as i from pattern [every a=W];
  @name('out1') select id from W;
observe: [out, out1]
steps:
- {query: 'insert into W select 9 as id, ''a'' as k', rows: [{id: 9, k: a, v: null, 'n': null}], expect: {out1: {insert: [{id: 9}]}}}
- {send: B, event: {id: 1, k: a}, expect: {out: {insert: [{i: 1}]}, out1: {insert: [{id: 1}]}}}
- {send: B, event: {id: 2, k: a}, expect: {out: {insert: [{i: 2}]}, out1: {insert: [{id: 2}]}}}
---
scenario: update istream does not change an on-demand insert
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create window W#keepall as A;
  insert into W select * from B;
  update istream W set id = id + 100;
  @name('out1') select id from W;
observe: [out1]
steps:
- {query: 'insert into W select 9 as id, ''a'' as k', rows: [{id: 9, k: a, v: null, 'n': null}], expect: {out1: {insert: [{id: 9}]}}}
- {send: B, event: {id: 1, k: a}, expect: {out1: {insert: [{id: 101}]}}}
- {query: 'select id from W', rows: [{id: 9}, {id: 101}]}
