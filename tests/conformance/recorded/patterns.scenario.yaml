scenario: not alone
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select count(*) as n from pattern [not Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
---
scenario: followed by not fires at once
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty as q from pattern [every a=Trade -> not Quote];
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{q: 1}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
---
scenario: or with not
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create schema Alarm(sensor string, level int);
  @name('out') select a.qty as q, b.bid as b from pattern [every a=Trade -> (b=Quote or not Alarm)];
observe: [out]
steps:
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{q: 1, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5, b: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5, b: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{q: 1, b: 10.0}, {q: 5, b: 10.0}, {q: 5, b: 10.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5, b: null}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{q: 5, b: 11.0}]}}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5, b: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5, b: null}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
---
scenario: not on the left of and
epl: |
  create schema Quote(symbol string, bid double);
  create schema Alarm(sensor string, level int);
  @name('out') select b.bid as b from pattern [every (not Alarm and b=Quote)];
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{b: 9.5}]}}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{b: 15.0}]}}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{b: 15.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{b: 10.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{b: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{b: 15.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{b: 10.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {out: {insert: [{b: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{b: 11.0}]}}}
---
scenario: two nots
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create schema Alarm(sensor string, level int);
  @name('out') select a.qty as q from pattern [every a=Trade -> (timer:interval(2 sec) and not Quote and not Alarm)];
observe: [out]
steps:
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {time: 2000}
- {time: 3000}
- {time: 4000}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {time: 5000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {time: 6000, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {time: 7000, expect: {out: {insert: [{q: 10}, {q: 5}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {time: 8000}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {time: 12000, expect: {out: {insert: [{q: 10}]}}}
---
scenario: not of an alternative
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create schema Alarm(sensor string, level int);
  @name('out') select a.qty as q from pattern [every a=Trade -> (timer:interval(2 sec) and not (Quote or Alarm))];
observe: [out]
steps:
- {time: 1000}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {time: 2000}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {time: 2500}
- {time: 4500}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {time: 5000}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {time: 7000}
- {send: Alarm, event: {sensor: a, level: 1}}
- {time: 8000}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {time: 9000}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {time: 13000, expect: {out: {insert: [{q: 2}]}}}
---
scenario: not of a sequence
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create schema Alarm(sensor string, level int);
  @name('out') select a.qty as q from pattern [every a=Trade -> (timer:interval(3 sec) and not (Quote -> Alarm))];
observe: [out]
steps:
- {time: 1000}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {time: 3000}
- {time: 3500}
- {time: 5500, expect: {out: {insert: [{q: 1}]}}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {time: 6500}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {time: 8500}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {time: 9000}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {time: 13000}
---
scenario: every and not ends for good
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  @name('out') select a.qty as q from pattern [every a=Trade and not Alarm(level = 3)];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
---
scenario: the same event matches and ends
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.qty as a, b.qty as b from pattern [every a=Trade -> (b=Trade(qty > 1) and not Trade(qty > 2))];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 2, b: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 5, b: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 2, b: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 10, b: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 2, b: 5}, {a: 1, b: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 5, b: 5}]}}}
---
scenario: one event matches both sides of or
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.qty as a, b.qty as b from pattern [every (a=Trade(qty > 1) or b=Trade(price > 10))];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 2, b: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 2, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 2, b: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{a: 2, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: null, b: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 2, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 2, b: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 10, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: null, b: 1}]}}}
---
scenario: one event matches both the body and until
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a, b.qty as b from pattern [every (a=Trade until b=Trade(qty > 2))];
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{a: null, b: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: [{symbol: IBM, price: 10.0, qty: 2}, {symbol: IBM, price: 9.5, qty: 1}], b: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: [{symbol: IBM, price: 20.0, qty: 2}, {symbol: IBM, price: 11.0, qty: 1}, {symbol: IBM, price: 10.0, qty: 1}], b: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{a: null, b: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{a: null, b: 10}]}}}
---
scenario: the same tag on both sides of or
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.qty as q from pattern [every (a=Trade(qty = 1) or a=Trade(qty = 10))];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{q: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{q: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{q: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
---
scenario: the same tag twice in a row
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.qty as q from pattern [every a=Trade -> a=Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
---
scenario: and of three
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create schema Alarm(sensor string, level int);
  @name('out') select a.qty as a, b.bid as b, c.level as c from pattern [every (a=Trade and b=Quote and c=Alarm)];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{a: 10, b: 11.0, c: 2}]}}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}, expect: {out: {insert: [{a: 1, b: 11.0, c: 1}]}}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{a: 1, b: 15.0, c: 2}]}}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
---
scenario: every on one side of and
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty as a, b.bid as b from pattern [every a=Trade and b=Quote];
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 10, b: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 5, b: 10.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 1, b: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 5, b: 10.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 1, b: 10.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 10.0}]}}}
---
scenario: every on both sides of or
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from pattern [every a=Trade or every b=Quote];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: {symbol: IBM, price: 11.0, qty: 10}, b: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{a: null, b: {symbol: IBM, bid: 11.0}}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{a: null, b: {symbol: SAP, bid: 15.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: {symbol: IBM, price: 10.0, qty: 2}, b: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{a: null, b: {symbol: IBM, bid: 10.0}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{a: null, b: {symbol: ACME, bid: 15.0}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{a: null, b: {symbol: IBM, bid: 15.0}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{a: null, b: {symbol: ACME, bid: 10.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{a: {symbol: IBM, price: 10.0, qty: 10}, b: null}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{a: null, b: {symbol: SAP, bid: 10.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: {symbol: IBM, price: 20.0, qty: 1}, b: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{a: {symbol: SAP, price: 12.5, qty: 10}, b: null}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{a: null, b: {symbol: ACME, bid: 9.5}}]}}}
---
scenario: a timer of zero
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.qty as q, current_timestamp as t from pattern [every a=Trade -> timer:interval(0)];
observe: [out]
steps:
- {time: 500}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5, t: 500}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{q: 2, t: 500}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{q: 10, t: 500}]}}}
- {time: 1000}
- {time: 3000}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{q: 10, t: 3000}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{q: 2, t: 3000}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5, t: 3000}]}}}
- {time: 3500}
- {time: 5500}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5, t: 5500}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{q: 2, t: 5500}]}}}
- {time: 7500}
- {time: 11500}
---
scenario: a timer in plain seconds
epl: |
  @name('out') select current_timestamp as t from pattern [timer:interval(1.5) -> every timer:interval(2)];
observe: [out]
steps:
- {time: 1000}
- {time: 2000}
- {time: 3000}
- {time: 5000, expect: {out: {insert: [{t: 3500}]}}}
- {time: 6000, expect: {out: {insert: [{t: 5500}]}}}
- {time: 8000, expect: {out: {insert: [{t: 7500}]}}}
- {time: 9000}
- {time: 10000, expect: {out: {insert: [{t: 9500}]}}}
- {time: 11000}
- {time: 12000, expect: {out: {insert: [{t: 11500}]}}}
- {time: 13000}
- {time: 17000, expect: {out: {insert: [{t: 13500}, {t: 15500}]}}}
---
scenario: a timer from a bare property
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select a.level as l, current_timestamp as t from pattern [every a=Alarm -> timer:interval(a.level)];
observe: [out]
steps:
- {time: 2000}
- {time: 2500}
- {time: 3000}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {time: 3500}
- {time: 4500, expect: {out: {insert: [{l: 1, t: 4000}, {l: 1, t: 4000}]}}}
- {time: 5500, expect: {out: {insert: [{l: 2, t: 5000}]}}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {time: 6000, expect: {out: {insert: [{l: 3, t: 6000}, {l: 3, t: 6000}]}}}
- {time: 7000}
- {time: 11000, expect: {out: {insert: [{l: 2, t: 7500}]}}}
---
scenario: a timer of a month
epl: |
  @name('out') select current_timestamp as t from pattern [every timer:interval(1 month)];
observe: [out]
steps:
- {time: 1296000000}
- {time: 2592000000}
- {time: 3888000000, expect: {out: {insert: [{t: 2678400000}]}}}
- {time: 6480000000, expect: {out: {insert: [{t: 5097600000}]}}}
- {time: 7776000000, expect: {out: {insert: [{t: 7776000000}]}}}
- {time: 8424000000}
- {time: 9720000000}
- {time: 10368000000, expect: {out: {insert: [{t: 10368000000}]}}}
- {time: 11016000000}
- {time: 13608000000, expect: {out: {insert: [{t: 13046400000}]}}}
- {time: 14256000000}
- {time: 19440000000, expect: {out: {insert: [{t: 15638400000}, {t: 18316800000}]}}}
---
scenario: a timer and a guard due together
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.qty as q from pattern [every a=Trade -> timer:interval(2 sec) where timer:within(2 sec)];
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {time: 3000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {time: 5000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {time: 9000}
---
scenario: two timers due together in or
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty as a, b.bid as b from pattern [every a=Trade -> ((timer:interval(1 sec) -> b=Quote) or timer:interval(1 sec))];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 1000, expect: {out: {insert: [{a: 5, b: null}, {a: 1, b: null}]}}}
- {time: 2000}
- {time: 3000}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {time: 4000, expect: {out: {insert: [{a: 2, b: null}, {a: 2, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {time: 5000, expect: {out: {insert: [{a: 2, b: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {time: 6000, expect: {out: {insert: [{a: 1, b: null}, {a: 1, b: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {time: 10000, expect: {out: {insert: [{a: 1, b: null}]}}}
---
scenario: two timers in and
epl: |
  @name('out') select current_timestamp as t from pattern [every (timer:interval(1 sec) and timer:interval(3 sec))];
observe: [out]
steps:
- {time: 1000}
- {time: 3000, expect: {out: {insert: [{t: 3000}]}}}
- {time: 4000}
- {time: 4500}
- {time: 5500}
- {time: 6500, expect: {out: {insert: [{t: 6000}]}}}
- {time: 7000}
- {time: 8000}
- {time: 8500}
- {time: 10500, expect: {out: {insert: [{t: 9000}]}}}
- {time: 11000}
- {time: 15000, expect: {out: {insert: [{t: 12000}, {t: 15000}]}}}
---
scenario: a guard from a property
epl: |
  create schema Reading(sensor string, temp int);
  create schema Alarm(sensor string, level int);
  @name('out') select a.level as l from pattern [every a=Alarm -> Reading where timer:within(a.level sec)];
observe: [out]
steps:
- {send: Reading, event: {sensor: b, temp: 15}}
- {time: 1000}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Reading, event: {sensor: b, temp: 25}, expect: {out: {insert: [{l: 1}, {l: 3}, {l: 3}, {l: 2}]}}}
- {send: Reading, event: {sensor: b, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {time: 2000}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{l: 2}]}}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {time: 4000}
- {time: 5000}
- {time: 9000}
---
scenario: a guard on an and
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty as a, b.bid as b from pattern [every ((a=Trade and b=Quote) where timer:within(2 sec))];
observe: [out]
steps:
- {time: 1000}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {time: 2000}
- {time: 3000}
- {time: 4000}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 4500}
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {out: {insert: [{a: 2, b: 9.5}]}}}
- {time: 5000}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {time: 6000}
- {time: 7000}
- {time: 11000}
---
scenario: two guards in a row
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select b.bid as b from pattern [every Trade -> ((every b=Quote) where timer:within(3 sec)) while (b.bid < 15)];
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{b: 10.0}, {b: 10.0}]}}}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {time: 2000}
- {time: 3000}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{b: 9.5}, {b: 9.5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{b: 9.5}, {b: 9.5}, {b: 9.5}]}}}
- {time: 4000}
- {time: 4500}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{b: 9.5}, {b: 9.5}]}}}
- {time: 5500}
- {time: 6500}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {time: 10500}
---
scenario: withinmax of zero and one
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('a') select a.qty as q from pattern [(every a=Trade) where timer:withinmax(5 sec, 0)];
  @name('b') select a.qty as q from pattern [(every a=Trade) where timer:withinmax(5 sec, 1)];
observe: [a, b]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {b: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {time: 1000}
- {time: 2000}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {time: 6000}
---
scenario: while with a null condition
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select a.temp as t from pattern [(every a=Reading) while (a.temp < 30)];
observe: [out]
steps:
- {send: Reading, event: {sensor: null, temp: 15}, expect: {out: {insert: [{t: 15}]}}}
- {send: Reading, event: {sensor: a, temp: null}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{t: 10}]}}}
- {send: Reading, event: {sensor: null, temp: 25}, expect: {out: {insert: [{t: 25}]}}}
- {send: Reading, event: {sensor: null, temp: 10}, expect: {out: {insert: [{t: 10}]}}}
- {send: Reading, event: {sensor: null, temp: null}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{t: 25}]}}}
- {send: Reading, event: {sensor: null, temp: 20}, expect: {out: {insert: [{t: 20}]}}}
- {send: Reading, event: {sensor: b, temp: 5}, expect: {out: {insert: [{t: 5}]}}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{t: 20}]}}}
---
scenario: while inside every
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select a.temp as t from pattern [every a=Reading while (a.temp < 20)];
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{t: 10}]}}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{t: 15}]}}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{t: 10}]}}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{t: 5}]}}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{t: 5}]}}}
---
scenario: at with a step of hours and days
epl: |
  @name('out') select current_timestamp as t from pattern [every timer:at(0, */12, */2, *, *)];
observe: [out]
steps:
- {time: 43200000}
- {time: 86400000, expect: {out: {insert: [{t: 86400000}]}}}
- {time: 172800000, expect: {out: {insert: [{t: 129600000}]}}}
- {time: 259200000, expect: {out: {insert: [{t: 259200000}]}}}
- {time: 345600000, expect: {out: {insert: [{t: 302400000}]}}}
- {time: 432000000, expect: {out: {insert: [{t: 432000000}]}}}
- {time: 518400000, expect: {out: {insert: [{t: 475200000}]}}}
- {time: 604800000, expect: {out: {insert: [{t: 604800000}]}}}
- {time: 648000000, expect: {out: {insert: [{t: 648000000}]}}}
- {time: 734400000}
- {time: 820800000, expect: {out: {insert: [{t: 777600000}, {t: 820800000}]}}}
- {time: 1166400000, expect: {out: {insert: [{t: 950400000}, {t: 993600000}, {t: 1123200000}, {t: 1166400000}]}}}
---
scenario: at from an event's properties
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select a.level as l, current_timestamp as t from pattern [every a=Alarm -> timer:at(a.level, *, *, *, *)];
observe: [out]
steps:
- {time: 30000}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {time: 90000, expect: {out: {insert: [{l: 1, t: 60000}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {time: 150000, expect: {out: {insert: [{l: 2, t: 120000}]}}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {time: 270000, expect: {out: {insert: [{l: 3, t: 180000}]}}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {time: 510000}
---
scenario: at in a named time zone
epl: |
  @name('out') select current_timestamp as t from pattern [every timer:at(0, 17, *, *, *, 0, 'America/New_York')];
observe: [out]
steps:
- {time: 43200000}
- {time: 86400000, expect: {out: {insert: [{t: 79200000}]}}}
- {time: 108000000}
- {time: 194400000, expect: {out: {insert: [{t: 165600000}]}}}
- {time: 237600000}
- {time: 280800000, expect: {out: {insert: [{t: 252000000}]}}}
- {time: 324000000}
- {time: 367200000, expect: {out: {insert: [{t: 338400000}]}}}
- {time: 410400000}
- {time: 496800000, expect: {out: {insert: [{t: 424800000}]}}}
- {time: 583200000, expect: {out: {insert: [{t: 511200000}]}}}
- {time: 756000000, expect: {out: {insert: [{t: 597600000}, {t: 684000000}]}}}
---
scenario: a schedule with repetitions
epl: |
  @name('out') select current_timestamp as t from pattern [every timer:schedule(period: 2 sec, repetitions: 3)];
observe: [out]
steps:
- {time: 2000, expect: {out: {insert: [{t: 2000}]}}}
- {time: 3000}
- {time: 4000, expect: {out: {insert: [{t: 4000}]}}}
- {time: 4500}
- {time: 5500}
- {time: 6500, expect: {out: {insert: [{t: 6000}]}}}
- {time: 7500}
- {time: 8000}
- {time: 9000}
- {time: 11000}
- {time: 12000}
- {time: 16000}
---
scenario: a schedule in ISO form
epl: |
  @name('out') select current_timestamp as t from pattern [every timer:schedule(iso: 'R/1970-01-01T00:00:01Z/PT2S')];
observe: [out]
steps:
- {time: 1000, expect: {out: {insert: [{t: 1000}]}}}
- {time: 2000}
- {time: 3000, expect: {out: {insert: [{t: 3000}]}}}
- {time: 4000}
- {time: 4500}
- {time: 5500, expect: {out: {insert: [{t: 5000}]}}}
- {time: 6500}
- {time: 7500, expect: {out: {insert: [{t: 7000}]}}}
- {time: 8500}
- {time: 9500, expect: {out: {insert: [{t: 9000}]}}}
- {time: 11500, expect: {out: {insert: [{t: 11000}]}}}
- {time: 15500, expect: {out: {insert: [{t: 13000}, {t: 15000}]}}}
---
scenario: a schedule for one date
epl: |
  @name('out') select current_timestamp as t from pattern [timer:schedule(date: '1970-01-01T00:00:03Z')];
observe: [out]
steps:
- {time: 1000}
- {time: 2000}
- {time: 2500}
- {time: 3500, expect: {out: {insert: [{t: 3000}]}}}
- {time: 4500}
- {time: 5500}
- {time: 6500}
- {time: 7500}
- {time: 8500}
- {time: 9500}
- {time: 10500}
- {time: 14500}
---
scenario: a repeat count from a variable
epl: |
  create schema Trade(symbol string, price double, qty int);
  create variable int times = 2;
  @name('out') select a[1].qty as q from pattern [every [times] a=Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{q: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{q: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
---
scenario: a repeat count from an earlier event
epl: |
  create schema Reading(sensor string, temp int);
  create schema Alarm(sensor string, level int);
  @name('out') select a.level as l, r from pattern [every a=Alarm -> [a.level] r=Reading];
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Reading, event: {sensor: b, temp: 30}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{l: 2, r: [{sensor: b, temp: 30}, {sensor: a, temp: 10}]}, {l: 1, r: [{sensor: a, temp: 10}]}]}}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{l: 3, r: [{sensor: b, temp: 30}, {sensor: a, temp: 10}, {sensor: a, temp: 5}]}]}}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Reading, event: {sensor: b, temp: 10}, expect: {out: {insert: [{l: 2, r: [{sensor: a, temp: 5}, {sensor: b, temp: 10}]}]}}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{l: 3, r: [{sensor: a, temp: 5}, {sensor: b, temp: 10}, {sensor: a, temp: 5}]}]}}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{l: 3, r: [{sensor: b, temp: 10}, {sensor: a, temp: 5}, {sensor: a, temp: 20}]}]}}}
- {send: Reading, event: {sensor: a, temp: 20}}
---
scenario: a repeat of one
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a[0].qty as q, a from pattern [every [1] a=Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5, a: [{symbol: ACME, price: 20.0, qty: 5}]}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{q: 10, a: [{symbol: SAP, price: 10.0, qty: 10}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{q: 5, a: [{symbol: IBM, price: 10.0, qty: 5}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{q: 1, a: [{symbol: IBM, price: 11.0, qty: 1}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{q: 1, a: [{symbol: IBM, price: 10.0, qty: 1}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{q: 10, a: [{symbol: IBM, price: 20.0, qty: 10}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{q: 1, a: [{symbol: IBM, price: 12.5, qty: 1}]}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{q: 10, a: [{symbol: ACME, price: 12.5, qty: 10}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{q: 1, a: [{symbol: IBM, price: 12.5, qty: 1}]}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{q: 2, a: [{symbol: SAP, price: 9.5, qty: 2}]}]}}}
---
scenario: a repeat of an alternative
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a, b from pattern [every [3] (a=Trade or b=Quote)];
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: [{symbol: IBM, price: 12.5, qty: 1}, {symbol: IBM, price: 9.5, qty: 2}], b: [{symbol: IBM, bid: 11.0}]}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{a: null, b: [{symbol: SAP, bid: 9.5}, {symbol: IBM, bid: 15.0}, {symbol: IBM, bid: 9.5}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: [{symbol: IBM, price: 20.0, qty: 5}, {symbol: IBM, price: 20.0, qty: 1}, {symbol: IBM, price: 11.0, qty: 1}], b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: [{symbol: IBM, price: 9.5, qty: 1}, {symbol: SAP, price: 20.0, qty: 5}, {symbol: IBM, price: 11.0, qty: 2}], b: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
---
scenario: a repeat of every
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a from pattern [[3] (every a=Trade)];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{a: [{symbol: ACME, price: 10.0, qty: 10}, {symbol: IBM, price: 20.0, qty: 10}, {symbol: ACME, price: 10.0, qty: 5}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
---
scenario: a repeat of every-distinct
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a from pattern [every [2] (every-distinct(a.symbol) a=Trade)];
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{a: [{symbol: SAP, price: 12.5, qty: 2}, {symbol: ACME, price: 11.0, qty: 2}]}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: [{symbol: SAP, price: 11.0, qty: 2}, {symbol: IBM, price: 10.0, qty: 1}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{a: [{symbol: IBM, price: 12.5, qty: 5}, {symbol: SAP, price: 10.0, qty: 5}]}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: [{symbol: ACME, price: 20.0, qty: 5}, {symbol: IBM, price: 11.0, qty: 5}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
---
scenario: a repeat under a guard
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a from pattern [every ([3] a=Trade) where timer:within(2 sec)];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {time: 500}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: [{symbol: ACME, price: 12.5, qty: 1}, {symbol: SAP, price: 11.0, qty: 2}, {symbol: SAP, price: 20.0, qty: 5}]}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {time: 1500}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{a: [{symbol: IBM, price: 11.0, qty: 1}, {symbol: SAP, price: 10.0, qty: 5}, {symbol: SAP, price: 9.5, qty: 10}]}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {time: 2500}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {time: 3500}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {time: 7500}
---
scenario: a repeat of a timer
epl: |
  @name('out') select current_timestamp as t from pattern [[3] timer:interval(1 sec)];
observe: [out]
steps:
- {time: 2000}
- {time: 3000, expect: {out: {insert: [{t: 3000}]}}}
- {time: 3500}
- {time: 4000}
- {time: 6000}
- {time: 6500}
- {time: 8500}
- {time: 9500}
- {time: 10500}
- {time: 11000}
- {time: 11500}
- {time: 15500}
---
scenario: equal bounds with until
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  @name('out') select a from pattern [every ([2:2] a=Trade until Alarm)];
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{a: [{symbol: SAP, price: 10.0, qty: 1}, {symbol: ACME, price: 12.5, qty: 1}]}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: [{symbol: IBM, price: 11.0, qty: 5}, {symbol: IBM, price: 12.5, qty: 5}]}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{a: [{symbol: SAP, price: 10.0, qty: 10}, {symbol: SAP, price: 9.5, qty: 10}]}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
---
scenario: until with nothing collected
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select * from pattern [every (a=Trade until b=Quote)];
observe: [out]
steps:
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{b: {symbol: ACME, bid: 10.0}, a: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{b: {symbol: ACME, bid: 10.0}, a: [{symbol: ACME, price: 12.5, qty: 1}, {symbol: IBM, price: 9.5, qty: 2}, {symbol: IBM, price: 10.0, qty: 1}, {symbol: IBM, price: 10.0, qty: 1}]}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{b: {symbol: ACME, bid: 10.0}, a: null}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {out: {insert: [{b: {symbol: SAP, bid: 9.5}, a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{b: {symbol: ACME, bid: 10.0}, a: [{symbol: IBM, price: 20.0, qty: 2}]}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{b: {symbol: IBM, bid: 15.0}, a: null}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}, expect: {out: {insert: [{b: {symbol: ACME, bid: 11.0}, a: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
---
scenario: until after every
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  @name('out') select a from pattern [(every a=Trade) until Alarm];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{a: [{symbol: IBM, price: 9.5, qty: 5}]}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
---
scenario: until refers to what was collected
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a, b.bid as b from pattern [every (a=Trade until b=Quote(symbol = a[0].symbol))];
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
---
scenario: an indexed tag as a column
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a[0] as head, a[5] as beyond, a.size() as n from pattern [every [2] a=Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{head: {symbol: IBM, price: 11.0, qty: 5}, beyond: null, 'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{head: {symbol: SAP, price: 10.0, qty: 5}, beyond: null, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{head: {symbol: IBM, price: 10.0, qty: 5}, beyond: null, 'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{head: {symbol: ACME, price: 12.5, qty: 1}, beyond: null, 'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{head: {symbol: SAP, price: 9.5, qty: 2}, beyond: null, 'n': 2}]}}}
---
scenario: every-distinct on a sequence
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty as a, b.bid as b from pattern [every-distinct(a.symbol, b.symbol) (a=Trade -> b=Quote)];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{a: 10, b: 15.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}, expect: {out: {insert: [{a: 1, b: 11.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
---
scenario: every-distinct on the right
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  @name('out') select a.level as a, b.symbol as b from pattern [every a=Alarm -> every-distinct(b.symbol) b=Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 1, b: ACME}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 1, b: IBM}, {a: 2, b: IBM}]}}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 1, b: IBM}, {a: 3, b: IBM}, {a: 2, b: IBM}]}}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 3, b: IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 1, b: SAP}, {a: 2, b: SAP}, {a: 1, b: SAP}, {a: 3, b: SAP}, {a: 2, b: SAP}, {a: 3, b: SAP}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
---
scenario: every-distinct on an expression with nulls
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select a.temp as t from pattern [every-distinct(a.temp > 15) a=Reading];
observe: [out]
steps:
- {send: Reading, event: {sensor: null, temp: 25}, expect: {out: {insert: [{t: 25}]}}}
- {send: Reading, event: {sensor: b, temp: 25}}
- {send: Reading, event: {sensor: null, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{t: 15}]}}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: b, temp: null}, expect: {out: {insert: [{t: null}]}}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: null, temp: 10}}
- {send: Reading, event: {sensor: null, temp: 5}}
- {send: Reading, event: {sensor: a, temp: null}}
---
scenario: every-distinct with a guard
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.symbol as s from pattern [every-distinct(a.symbol) (a=Trade where timer:within(2 sec))];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{s: ACME}]}}}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{s: IBM}]}}}
- {time: 2000}
- {time: 2500}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {time: 3500}
- {time: 5500}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{s: IBM}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{s: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 9500}
---
scenario: every-distinct with and not
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  @name('out') select a.symbol as s from pattern [every-distinct(a.symbol) (a=Trade and not Alarm)];
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{s: IBM}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{s: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{s: IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{s: SAP}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 3}}
---
scenario: every-distinct by an unqualified property
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.symbol as s from pattern [every-distinct(symbol) a=Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{s: IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{s: SAP}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{s: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
---
scenario: a limit on each step of a sequence
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create schema Alarm(sensor string, level int);
  @name('out') select a.qty as a, b.bid as b from pattern [every a=Trade -[2]> b=Quote -[1]> Alarm];
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{a: 10, b: 15.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Alarm, event: {sensor: b, level: 1}, expect: {out: {insert: [{a: 1, b: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{a: 10, b: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
---
scenario: a filter with an earlier tag in a list and a range
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.qty as a, b.qty as b from pattern [every a=Trade -> b=Trade(qty in (a.qty, 10), price not between a.price and 11)];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 10, b: 10}, {a: 2, b: 10}, {a: 1, b: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 10, b: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
---
scenario: a filter with an earlier tag that is null
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select a.temp as a, b.temp as b from pattern [every a=Reading -> b=Reading(sensor = a.sensor)];
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{a: 30, b: 25}]}}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{a: 25, b: 15}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{a: 15, b: 30}]}}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{a: 30, b: 10}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{a: 10, b: 25}]}}}
- {send: Reading, event: {sensor: a, temp: null}, expect: {out: {insert: [{a: 25, b: null}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{a: null, b: 30}]}}}
- {send: Reading, event: {sensor: b, temp: null}, expect: {out: {insert: [{a: 15, b: null}]}}}
---
scenario: a filter with an earlier tag that did not match
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create schema Alarm(sensor string, level int);
  @name('out') select c.symbol as s from pattern [every (a=Trade or b=Alarm) -> c=Quote(symbol = a.symbol)];
observe: [out]
steps:
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{s: ACME}]}}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
---
scenario: a filter with alternatives on earlier tags
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.qty as a, b.qty as b from pattern [every a=Trade -> b=Trade(symbol = a.symbol or qty = a.qty)];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 2, b: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 1, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 2, b: 5}, {a: 5, b: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 5, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 2, b: 1}]}}}
---
scenario: the remove stream of a pattern without a window
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream a.qty as q from pattern [every a=Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{q: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{q: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{q: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
---
scenario: matches of one event arrive together
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select count(*) as n from pattern [every a=Trade -> b=Quote];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{'n': 3}, {'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
---
scenario: matches of one event fill a batch
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select irstream a.qty as q from pattern [every a=Trade -> Quote]#length_batch(2);
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{q: 2}, {q: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{q: 5}, {q: 10}], remove: [{q: 2}, {q: 2}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
---
scenario: matches of one event in order
epl: |
  create schema Purchase(id int, customer string, amount double);
  @name('out') select a.id as id from pattern [every a=Purchase -> Purchase(amount > 20)];
observe: [out]
ordered: true
steps:
- {send: Purchase, event: {id: 1, customer: ann, amount: 5}}
- {send: Purchase, event: {id: 2, customer: bob, amount: 50}, expect: {out: {insert: [{id: 1}]}}}
- {send: Purchase, event: {id: 3, customer: ann, amount: 10}}
- {send: Purchase, event: {id: 4, customer: ann, amount: 5}}
- {send: Purchase, event: {id: 5, customer: bob, amount: 20}}
- {send: Purchase, event: {id: 6, customer: ann, amount: 10}}
- {send: Purchase, event: {id: 7, customer: cy, amount: 5}}
- {send: Purchase, event: {id: 8, customer: cy, amount: 20}}
- {send: Purchase, event: {id: 9, customer: ann, amount: 50}, expect: {out: {insert: [{id: 2}, {id: 3}, {id: 4}, {id: 5}, {id: 6}, {id: 7}, {id: 8}]}}}
- {send: Purchase, event: {id: 10, customer: cy, amount: 100}, expect: {out: {insert: [{id: 9}]}}}
---
scenario: matches of one event are sorted and limited
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty as q from pattern [every a=Trade -> Quote] order by a.qty desc limit 1;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{q: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{q: 10}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
---
scenario: distinct over the matches of one event
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select distinct a.symbol as s from pattern [every a=Trade -> Quote];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{s: ACME}, {s: IBM}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{s: SAP}, {s: ACME}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{s: SAP}, {s: IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
---
scenario: a unique window over a pattern
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream a.qty as q from pattern [every a=Trade]#unique(a.symbol);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{q: 2}], remove: [{q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{q: 10}], remove: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5}], remove: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{q: 2}], remove: [{q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{q: 1}], remove: [{q: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{q: 1}], remove: [{q: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{q: 2}], remove: [{q: 5}]}}}
---
scenario: consume with equal levels
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.qty as a, b.qty as b, c.qty as c from pattern [every a=Trade@consume(1) or every b=Trade(qty > 2)@consume(1) or every c=Trade];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 2, b: null, c: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 2, b: null, c: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 1, b: null, c: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{a: null, b: 5, c: null}, {a: 5, b: null, c: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 2, b: null, c: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 1, b: null, c: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: null, b: 5, c: null}, {a: 5, b: null, c: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 1, b: null, c: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: null, b: 10, c: null}, {a: 10, b: null, c: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 1, b: null, c: null}]}}}
---
scenario: a pattern over a named window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#length(2) as Trade;
  insert into W select * from Trade;
  @name('out') select a.qty as a, b.qty as b from pattern [every a=W -> b=W(qty > a.qty)];
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 1, b: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 1, b: 10}, {a: 1, b: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 1, b: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{a: 1, b: 2}]}}}
