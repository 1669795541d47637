scenario: a cast of a number to a boolean
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select cast(qty, boolean) as a from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{a: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{a: null}]}}}
---
scenario: firstever with distinct
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select firstever(distinct qty) from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{'firstever(distinct qty)': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{'firstever(distinct qty)': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'firstever(distinct qty)': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{'firstever(distinct qty)': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{'firstever(distinct qty)': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{'firstever(distinct qty)': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{'firstever(distinct qty)': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{'firstever(distinct qty)': 1}]}}}
---
scenario: prev with its arguments swapped
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select prev(qty, 1) as p from Trade#length(2);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{p: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{p: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{p: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{p: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{p: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{p: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{p: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{p: 2}]}}}
---
scenario: an external time that is a fraction
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#ext_timed(price, 1 sec);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {time: 500}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {time: 1500}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {time: 2000}
- {time: 4000}
- {time: 8000}
---
scenario: an old window without parentheses
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade.std:lastevent;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, price: 11.0, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, price: 12.5, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: ACME, price: 10.0, qty: 10}]}}}
---
scenario: retain-union with one window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade#length(2) retain-union;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}], remove: [{qty: 5}]}}}
---
scenario: output when terminated without a context
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade output last when terminated;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
---
scenario: a self join without aliases
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#lastevent, Trade#lastevent;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{stream_0: {symbol: IBM, price: 12.5, qty: 2}, stream_1: {symbol: IBM, price: 12.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{stream_0: {symbol: IBM, price: 11.0, qty: 1}, stream_1: {symbol: IBM, price: 11.0, qty: 1}}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{stream_0: {symbol: ACME, price: 12.5, qty: 2}, stream_1: {symbol: ACME, price: 12.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{stream_0: {symbol: SAP, price: 10.0, qty: 10}, stream_1: {symbol: SAP, price: 10.0, qty: 10}}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{stream_0: {symbol: IBM, price: 11.0, qty: 5}, stream_1: {symbol: IBM, price: 11.0, qty: 5}}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{stream_0: {symbol: IBM, price: 12.5, qty: 1}, stream_1: {symbol: IBM, price: 12.5, qty: 1}}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{stream_0: {symbol: IBM, price: 12.5, qty: 2}, stream_1: {symbol: IBM, price: 12.5, qty: 2}}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{stream_0: {symbol: SAP, price: 12.5, qty: 1}, stream_1: {symbol: SAP, price: 12.5, qty: 1}}]}}}
---
scenario: unidirectional without a join
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade unidirectional;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
---
scenario: exists without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from Trade where exists (select * from Quote);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, price: 11.0, qty: 1}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, price: 9.5, qty: 5}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
---
scenario: a subquery with an unnamed expression among its columns
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select (select symbol, bid * 2 from Quote#lastevent) as a from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{a: {'bid*2': 30.0, symbol: IBM}}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{a: {'bid*2': 30.0, symbol: IBM}}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{a: {'bid*2': 30.0, symbol: SAP}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: {'bid*2': 30.0, symbol: SAP}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{a: {'bid*2': 22.0, symbol: ACME}}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: {'bid*2': 22.0, symbol: SAP}}]}}}
---
scenario: a tag from the other side of and
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty as q from pattern [a=Trade and b=Quote(symbol = a.symbol)];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
---
scenario: a tag from the other side of or
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty as q from pattern [a=Trade or b=Quote(symbol = a.symbol)];
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
---
scenario: equal bounds without until
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [[2:2] a=Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: [{symbol: ACME, price: 9.5, qty: 2}, {symbol: IBM, price: 10.0, qty: 1}]}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
---
scenario: a lower bound of zero
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from pattern [[0:2] a=Trade until Quote];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {out: {insert: [{a: [{symbol: IBM, price: 9.5, qty: 10}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
---
scenario: prev of another variable
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures A.level as a pattern (A B) define B as B.level > prev(A.level));
observe: [out]
steps:
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{a: 1}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
---
scenario: a star of another type into a named window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#keepall as Trade;
  @name('out') insert into W select * from Quote;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{symbol: IBM, price: null, qty: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{symbol: IBM, price: null, qty: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
---
scenario: a star of a like type into a named window
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  create window W#keepall as Stock;
  insert into W select * from Sale;
  @name('out') select * from W;
observe: [out]
steps:
- {send: Stock, event: {sku: c, units: 1}}
- {send: Stock, event: {sku: c, units: 5}}
- {send: Sale, event: {sku: c, units: 1}, expect: {out: {insert: [{sku: c, units: 1}]}}}
- {send: Sale, event: {sku: a, units: 1}, expect: {out: {insert: [{sku: a, units: 1}]}}}
- {send: Stock, event: {sku: b, units: 1}}
- {send: Sale, event: {sku: c, units: 5}, expect: {out: {insert: [{sku: c, units: 5}]}}}
- {send: Stock, event: {sku: c, units: 2}}
- {send: Sale, event: {sku: b, units: 2}, expect: {out: {insert: [{sku: b, units: 2}]}}}
- {send: Sale, event: {sku: c, units: 2}, expect: {out: {insert: [{sku: c, units: 2}]}}}
- {send: Stock, event: {sku: a, units: 5}}
- {send: Stock, event: {sku: c, units: 5}}
---
scenario: an insert into the window when matched
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  @name('w') create window W#length(3) as Stock;
  insert into W select * from Stock;
  on Sale s merge W w where w.sku = s.sku when matched then insert select 'z' as sku, s.units as units;
observe: [w]
steps:
- {send: Stock, event: {sku: a, units: 1}, expect: {w: {insert: [{sku: a, units: 1}]}}}
- {send: Sale, event: {sku: a, units: 2}, expect: {w: {insert: [{sku: z, units: 2}]}}}
- {send: Stock, event: {sku: a, units: 2}, expect: {w: {insert: [{sku: a, units: 2}]}}}
- {send: Sale, event: {sku: b, units: 1}}
- {send: Sale, event: {sku: a, units: 1}, expect: {w: {insert: [{sku: z, units: 1}, {sku: z, units: 1}], remove: [{sku: a, units: 1}, {sku: z, units: 2}]}}}
- {send: Stock, event: {sku: c, units: 5}, expect: {w: {insert: [{sku: c, units: 5}], remove: [{sku: a, units: 2}]}}}
- {send: Stock, event: {sku: c, units: 1}, expect: {w: {insert: [{sku: c, units: 1}], remove: [{sku: z, units: 1}]}}}
- {send: Stock, event: {sku: b, units: 2}, expect: {w: {insert: [{sku: b, units: 2}], remove: [{sku: z, units: 1}]}}}
- {send: Stock, event: {sku: c, units: 1}, expect: {w: {insert: [{sku: c, units: 1}], remove: [{sku: c, units: 5}]}}}
- {send: Sale, event: {sku: c, units: 2}, expect: {w: {insert: [{sku: z, units: 2}, {sku: z, units: 2}], remove: [{sku: c, units: 1}, {sku: b, units: 2}]}}}
- {send: Sale, event: {sku: c, units: 1}, expect: {w: {insert: [{sku: z, units: 1}], remove: [{sku: c, units: 1}]}}}
---
scenario: an unknown import
epl: |
  import no.such.Thing;
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: SAP, price: 12.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, price: 11.0, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 9.5, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, price: 11.0, qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, price: 11.0, qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: SAP, price: 9.5, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 5}]}}}
---
scenario: a type name after it has an alias
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select Trade.qty from Trade as t;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{'Trade.qty': 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{'Trade.qty': 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{'Trade.qty': 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{'Trade.qty': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{'Trade.qty': 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{'Trade.qty': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{'Trade.qty': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{'Trade.qty': 1}]}}}
---
scenario: a constant without a value
epl: |
  create schema Probe(name string);
  create constant variable int TOP;
  @name('out') select TOP from Probe;
observe: [out]
steps:
- {send: Probe, event: {name: b}, expect: {out: {insert: [{TOP: null}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{TOP: null}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{TOP: null}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{TOP: null}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{TOP: null}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{TOP: null}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{TOP: null}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{TOP: null}]}}}
---
scenario: a category label used twice
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C group qty > 1 as a, group qty < 1 as a from Trade;
  @name('out') context C select count(*) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'n': 5}]}}}
---
scenario: a limit of zero on a sequence
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty as q from pattern [every a=Trade -[0]> Quote];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
---
scenario: match_recognize on a pattern
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from pattern [every a=Trade] match_recognize (measures A.a.qty as q pattern (A) define A as true);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{q: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
