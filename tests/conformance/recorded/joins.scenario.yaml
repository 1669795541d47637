scenario: join alone means inner join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select t.qty as q, u.bid as b from Trade#length(2) t join Quote#length(2) u on t.symbol = u.symbol;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{q: 1, b: 10.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{q: 1, b: 10.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{q: 1, b: 9.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{q: 5, b: 9.5}, {q: 10, b: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5, b: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
---
scenario: an inner join without on
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select t.qty as q, u.bid as b from Trade#length(2) t inner join Quote#lastevent u;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{q: 2, b: 11.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{q: 2, b: 9.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5, b: 9.5}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{q: 2, b: 10.0}, {q: 5, b: 10.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{q: 2, b: 10.0}, {q: 5, b: 10.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}, expect: {out: {insert: [{q: 2, b: 11.0}, {q: 5, b: 11.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{q: 10, b: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{q: 10, b: 11.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{q: 10, b: 15.0}, {q: 10, b: 15.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{q: 10, b: 10.0}, {q: 10, b: 10.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{q: 10, b: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5, b: 10.0}]}}}
---
scenario: an outer join without on
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select irstream t.qty as q, u.bid as b from Trade#length(2) t full outer join Quote#lastevent u;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{q: null, b: 11.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{q: 1, b: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5, b: 11.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5, b: 11.0}], remove: [{q: 1, b: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{q: 10, b: 11.0}], remove: [{q: 5, b: 11.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{q: 5, b: 10.0}, {q: 10, b: 10.0}], remove: [{q: 5, b: 11.0}, {q: 10, b: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5, b: 10.0}], remove: [{q: 5, b: 10.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{q: 10, b: 10.0}], remove: [{q: 10, b: 10.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{q: 1, b: 10.0}], remove: [{q: 5, b: 10.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{q: 2, b: 10.0}], remove: [{q: 10, b: 10.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{q: 1, b: 10.0}, {q: 2, b: 10.0}], remove: [{q: 1, b: 10.0}, {q: 2, b: 10.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{q: 2, b: 10.0}], remove: [{q: 1, b: 10.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{q: 2, b: 10.0}, {q: 2, b: 10.0}], remove: [{q: 2, b: 10.0}, {q: 2, b: 10.0}]}}}
---
scenario: on with unqualified properties
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Payment(id int, paid double);
  @name('out') select qty, paid from Trade#length(2) left outer join Payment#length(2) on qty = id;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10, paid: null}]}}}
- {send: Payment, event: {id: 1, paid: 5}}
- {send: Payment, event: {id: 3, paid: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2, paid: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2, paid: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 1, paid: 5.0}]}}}
- {send: Payment, event: {id: 3, paid: 5}}
- {send: Payment, event: {id: 1, paid: 50}, expect: {out: {insert: [{qty: 1, paid: 50.0}]}}}
- {send: Payment, event: {id: 1, paid: 5}, expect: {out: {insert: [{qty: 1, paid: 5.0}]}}}
- {send: Payment, event: {id: 1, paid: 50}, expect: {out: {insert: [{qty: 1, paid: 50.0}]}}}
- {send: Payment, event: {id: 3, paid: 50}}
- {send: Payment, event: {id: 3, paid: 50}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10, paid: null}]}}}
---
scenario: on with type names
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select qty, bid from Trade#length(2) left outer join Quote#length(2) on Trade.symbol = Quote.symbol;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5, bid: 15.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{qty: 5, bid: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{qty: 5, bid: 11.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1, bid: 11.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2, bid: 9.5}, {qty: 2, bid: 15.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{qty: 1, bid: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2, bid: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 1, bid: 11.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{qty: 2, bid: 11.0}, {qty: 1, bid: 11.0}]}}}
---
scenario: on across numeric types
epl: |
  create schema Purchase(id int, customer string, amount double);
  create schema Reading(sensor string, temp int);
  @name('out') select r.temp as t, p.amount as a from Reading#length(3) r left outer join Purchase#length(3) p on r.temp = p.amount;
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{t: 30, a: null}]}}}
- {send: Purchase, event: {id: 2, customer: bob, amount: 10}}
- {send: Purchase, event: {id: 2, customer: bob, amount: 50}}
- {send: Purchase, event: {id: 3, customer: cy, amount: 20}}
- {send: Purchase, event: {id: 1, customer: ann, amount: 20}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{t: 5, a: null}]}}}
- {send: Purchase, event: {id: 3, customer: bob, amount: 10}}
- {send: Purchase, event: {id: 2, customer: ann, amount: 50}}
- {send: Purchase, event: {id: 3, customer: cy, amount: 20}}
- {send: Purchase, event: {id: 2, customer: ann, amount: 20}}
- {send: Purchase, event: {id: 1, customer: cy, amount: 5}, expect: {out: {insert: [{t: 5, a: 5.0}]}}}
- {send: Purchase, event: {id: 2, customer: cy, amount: 5}, expect: {out: {insert: [{t: 5, a: 5.0}]}}}
- {send: Purchase, event: {id: 3, customer: ann, amount: 50}}
---
scenario: on with nested properties
epl: |
  create schema Address(city string, zip int);
  create schema Delivery(id int, dest Address);
  @name('out') select d.id as id, a.zip as z from Delivery#length(2) d left outer join Address#length(2) a on d.dest.city = a.city;
observe: [out]
steps:
- {send: Delivery, event: {id: 1, dest: {city: Rome, zip: 2}}, expect: {out: {insert: [{id: 1, z: null}]}}}
- {send: Delivery, event: {id: 1, dest: {city: Rome, zip: 2}}, expect: {out: {insert: [{id: 1, z: null}]}}}
- {send: Address, event: {city: Oslo, zip: 1}}
- {send: Address, event: {city: Oslo, zip: 2}}
- {send: Address, event: {city: Oslo, zip: 1}}
- {send: Delivery, event: {id: 2, dest: {city: Rome, zip: 2}}, expect: {out: {insert: [{id: 2, z: null}]}}}
- {send: Address, event: {city: null, zip: 1}}
- {send: Address, event: {city: null, zip: 2}}
- {send: Address, event: {city: Oslo, zip: 1}}
- {send: Address, event: {city: null, zip: 2}}
- {send: Address, event: {city: Oslo, zip: 1}}
- {send: Address, event: {city: Oslo, zip: 1}}
- {send: Delivery, event: {id: 2, dest: {city: Rome, zip: 2}}, expect: {out: {insert: [{id: 2, z: null}]}}}
---
scenario: where filters the padded rows of an outer join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select irstream t.qty as q, u.bid as b from Trade#length(2) t left outer join Quote#length(2) u on t.symbol = u.symbol where u.bid > 10 or u.bid is null;
observe: [out]
steps:
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{q: 10, b: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{q: 1, b: 15.0}, {q: 1, b: 15.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}, expect: {out: {insert: [{q: 10, b: 11.0}], remove: [{q: 1, b: 15.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{q: 1, b: 15.0}], remove: [{q: 10, b: 11.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {remove: [{q: 1, b: 15.0}, {q: 1, b: 15.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{q: 2, b: 11.0}]}}}
---
scenario: a star in an outer join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select irstream * from Trade#length(1) t full outer join Quote#length(1) u on t.symbol = u.symbol;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{t: null, u: {symbol: IBM, bid: 10.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{t: {symbol: IBM, price: 10.0, qty: 2}, u: {symbol: IBM, bid: 10.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{t: {symbol: IBM, price: 11.0, qty: 10}, u: {symbol: IBM, bid: 10.0}}], remove: [{t: {symbol: IBM, price: 10.0, qty: 2}, u: {symbol: IBM, bid: 10.0}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{t: {symbol: IBM, price: 11.0, qty: 10}, u: {symbol: IBM, bid: 10.0}}], remove: [{t: {symbol: IBM, price: 11.0, qty: 10}, u: {symbol: IBM, bid: 10.0}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{t: {symbol: IBM, price: 11.0, qty: 10}, u: {symbol: IBM, bid: 11.0}}], remove: [{t: {symbol: IBM, price: 11.0, qty: 10}, u: {symbol: IBM, bid: 10.0}}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{t: {symbol: ACME, price: 20.0, qty: 10}, u: null}], remove: [{t: {symbol: IBM, price: 11.0, qty: 10}, u: {symbol: IBM, bid: 11.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{t: {symbol: IBM, price: 10.0, qty: 5}, u: {symbol: IBM, bid: 11.0}}], remove: [{t: {symbol: ACME, price: 20.0, qty: 10}, u: null}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {out: {insert: [{t: null, u: {symbol: SAP, bid: 9.5}}], remove: [{t: {symbol: IBM, price: 10.0, qty: 5}, u: {symbol: IBM, bid: 11.0}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{t: {symbol: IBM, price: 10.0, qty: 5}, u: {symbol: IBM, bid: 11.0}}], remove: [{t: null, u: {symbol: SAP, bid: 9.5}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{t: {symbol: IBM, price: 10.0, qty: 5}, u: {symbol: IBM, bid: 10.0}}], remove: [{t: {symbol: IBM, price: 10.0, qty: 5}, u: {symbol: IBM, bid: 11.0}}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{t: {symbol: SAP, price: 12.5, qty: 10}, u: null}], remove: [{t: {symbol: IBM, price: 10.0, qty: 5}, u: {symbol: IBM, bid: 10.0}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{t: null, u: {symbol: IBM, bid: 11.0}}], remove: [{t: null, u: {symbol: IBM, bid: 10.0}}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {out: {insert: [{t: {symbol: SAP, price: 12.5, qty: 10}, u: {symbol: SAP, bid: 9.5}}], remove: [{t: null, u: {symbol: IBM, bid: 11.0}}]}}}
---
scenario: an expanded stream that is missing
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select u.*, t.qty as q from Trade#length(1) t left outer join Quote#length(1) u on t.symbol = u.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: null, bid: null, q: 5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{symbol: IBM, bid: 11.0, q: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: null, bid: null, q: 10}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {out: {insert: [{symbol: SAP, bid: 9.5, q: 10}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: null, bid: null, q: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: ACME, bid: 15.0, q: 10}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: null, bid: null, q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, bid: 10.0, q: 2}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{symbol: IBM, bid: 10.0, q: 2}]}}}
---
scenario: null keys in an outer join
epl: |
  create schema Reading(sensor string, temp int);
  create schema Alarm(sensor string, level int);
  @name('out') select irstream r.temp as t, a.level as l from Reading#length(2) r full outer join Alarm#length(2) a on r.sensor = a.sensor;
observe: [out]
steps:
- {send: Alarm, event: {sensor: b, level: 2}, expect: {out: {insert: [{t: null, l: 2}]}}}
- {send: Alarm, event: {sensor: a, level: null}, expect: {out: {insert: [{t: null, l: null}]}}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{t: null, l: 3}], remove: [{t: null, l: 2}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{t: 25, l: null}, {t: 25, l: 3}]}}}
- {send: Alarm, event: {sensor: b, level: 1}, expect: {out: {insert: [{t: null, l: 1}], remove: [{t: 25, l: null}]}}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{t: 25, l: 2}], remove: [{t: 25, l: 3}]}}}
- {send: Reading, event: {sensor: b, temp: 25}, expect: {out: {insert: [{t: 25, l: 1}]}}}
- {send: Alarm, event: {sensor: b, level: 2}, expect: {out: {insert: [{t: 25, l: 2}], remove: [{t: 25, l: 1}]}}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{t: 10, l: 2}], remove: [{t: 25, l: 2}]}}}
- {send: Alarm, event: {sensor: a, level: null}, expect: {out: {insert: [{t: 10, l: null}], remove: [{t: 10, l: 2}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{t: 15, l: null}], remove: [{t: 25, l: 2}]}}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{t: 5, l: null}], remove: [{t: 10, l: null}]}}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{t: 15, l: 2}], remove: [{t: 15, l: null}]}}}
---
scenario: null keys in a two-column key
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select r.temp as t from Reading#keepall r, Reading#keepall a where r.sensor = a.sensor and r.temp = a.temp;
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{t: 5}]}}}
- {send: Reading, event: {sensor: null, temp: null}}
- {send: Reading, event: {sensor: null, temp: null}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{t: 30}]}}}
- {send: Reading, event: {sensor: a, temp: null}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{t: 15}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{t: 25}]}}}
- {send: Reading, event: {sensor: null, temp: 30}}
- {send: Reading, event: {sensor: a, temp: null}}
- {send: Reading, event: {sensor: b, temp: 25}, expect: {out: {insert: [{t: 25}]}}}
---
scenario: counting over an outer join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select irstream t.symbol as s, count(*) as n, count(u.bid) as m from Trade#length(3) t left outer join Quote#length(2) u on t.symbol = u.symbol group by t.symbol;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{s: SAP, 'n': 1, m: 0}], remove: [{s: SAP, 'n': 0, m: 0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {out: {insert: [{s: SAP, 'n': 2, m: 1}], remove: [{s: SAP, 'n': 1, m: 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{s: IBM, 'n': 1, m: 1}], remove: [{s: IBM, 'n': 0, m: 0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{s: SAP, 'n': 3, m: 2}, {s: IBM, 'n': 0, m: 0}], remove: [{s: SAP, 'n': 2, m: 1}, {s: IBM, 'n': 1, m: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{s: ACME, 'n': 1, m: 0}], remove: [{s: ACME, 'n': 0, m: 0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{s: SAP, 'n': 1, m: 0}, {s: ACME, 'n': 2, m: 0}], remove: [{s: SAP, 'n': 3, m: 2}, {s: ACME, 'n': 1, m: 0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{s: ACME, 'n': 4, m: 2}], remove: [{s: ACME, 'n': 2, m: 0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{s: SAP, 'n': 2, m: 1}, {s: IBM, 'n': 0, m: 0}], remove: [{s: SAP, 'n': 1, m: 0}, {s: IBM, 'n': 0, m: 0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{s: SAP, 'n': 1, m: 0}], remove: [{s: SAP, 'n': 2, m: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{s: ACME, 'n': 3, m: 1}, {s: IBM, 'n': 1, m: 1}], remove: [{s: ACME, 'n': 4, m: 2}, {s: IBM, 'n': 0, m: 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{s: ACME, 'n': 2, m: 0}, {s: IBM, 'n': 2, m: 2}], remove: [{s: ACME, 'n': 3, m: 1}, {s: IBM, 'n': 1, m: 1}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{s: IBM, 'n': 4, m: 4}], remove: [{s: IBM, 'n': 2, m: 2}]}}}
---
scenario: four streams in a chain
epl: |
  create schema Purchase(id int, customer string, amount double);
  create schema Payment(id int, paid double);
  create schema Shipment(id int, carrier string);
  create schema Cancel(id int);
  @name('out') select o.id as id, p.paid as paid, s.carrier as c from Purchase#unique(id) o, Payment#unique(id) p, Shipment#unique(id) s, Cancel#lastevent x where o.id = p.id and p.id = s.id and s.id = x.id;
observe: [out]
steps:
- {send: Payment, event: {id: 2, paid: 5}}
- {send: Shipment, event: {id: 2, carrier: ups}}
- {send: Purchase, event: {id: 1, customer: cy, amount: 10}}
- {send: Cancel, event: {id: 2}}
- {send: Cancel, event: {id: 1}}
- {send: Shipment, event: {id: 2, carrier: ups}}
- {send: Purchase, event: {id: 1, customer: ann, amount: 20}}
- {send: Shipment, event: {id: 2, carrier: dhl}}
- {send: Cancel, event: {id: 1}}
- {send: Shipment, event: {id: 1, carrier: ups}}
- {send: Purchase, event: {id: 1, customer: cy, amount: 10}}
- {send: Payment, event: {id: 3, paid: 10}}
- {send: Payment, event: {id: 2, paid: 5}}
- {send: Purchase, event: {id: 1, customer: ann, amount: 10}}
- {send: Shipment, event: {id: 1, carrier: ups}}
- {send: Payment, event: {id: 2, paid: 10}}
- {send: Payment, event: {id: 2, paid: 10}}
- {send: Shipment, event: {id: 1, carrier: dhl}}
- {send: Shipment, event: {id: 3, carrier: dhl}}
---
scenario: four streams in an outer star
epl: |
  create schema Purchase(id int, customer string, amount double);
  create schema Payment(id int, paid double);
  create schema Shipment(id int, carrier string);
  create schema Cancel(id int);
  @name('out') select irstream o.id as id, p.paid as paid, s.carrier as c, x.id as x from Purchase#length(2) o left outer join Payment#length(2) p on o.id = p.id left outer join Shipment#length(2) s on o.id = s.id left outer join Cancel#length(1) x on o.id = x.id;
observe: [out]
steps:
- {send: Shipment, event: {id: 1, carrier: dhl}}
- {send: Shipment, event: {id: 2, carrier: dhl}}
- {send: Purchase, event: {id: 2, customer: bob, amount: 50}, expect: {out: {insert: [{id: 2, paid: null, c: dhl, x: null}]}}}
- {send: Cancel, event: {id: 3}}
- {send: Payment, event: {id: 1, paid: 50}}
- {send: Payment, event: {id: 2, paid: 10}, expect: {out: {insert: [{id: 2, paid: 10.0, c: dhl, x: null}]}}}
- {send: Payment, event: {id: 2, paid: 5}, expect: {out: {insert: [{id: 2, paid: 5.0, c: dhl, x: null}]}}}
- {send: Cancel, event: {id: 3}}
- {send: Shipment, event: {id: 3, carrier: ups}}
- {send: Cancel, event: {id: 3}}
- {send: Shipment, event: {id: 3, carrier: dhl}, expect: {out: {remove: [{id: 2, paid: 10.0, c: dhl, x: null}, {id: 2, paid: 5.0, c: dhl, x: null}]}}}
- {send: Purchase, event: {id: 3, customer: ann, amount: 10}, expect: {out: {insert: [{id: 3, paid: null, c: ups, x: 3}, {id: 3, paid: null, c: dhl, x: 3}]}}}
- {send: Shipment, event: {id: 1, carrier: dhl}, expect: {out: {remove: [{id: 3, paid: null, c: ups, x: 3}]}}}
- {send: Shipment, event: {id: 3, carrier: dhl}, expect: {out: {insert: [{id: 3, paid: null, c: dhl, x: 3}], remove: [{id: 3, paid: null, c: dhl, x: 3}]}}}
- {send: Purchase, event: {id: 1, customer: cy, amount: 20}, expect: {out: {insert: [{id: 1, paid: null, c: dhl, x: null}], remove: [{id: 2, paid: 10.0, c: null, x: null}, {id: 2, paid: 5.0, c: null, x: null}]}}}
- {send: Shipment, event: {id: 1, carrier: dhl}, expect: {out: {insert: [{id: 1, paid: null, c: dhl, x: null}], remove: [{id: 1, paid: null, c: dhl, x: null}]}}}
- {send: Purchase, event: {id: 2, customer: cy, amount: 5}, expect: {out: {insert: [{id: 2, paid: 10.0, c: null, x: null}, {id: 2, paid: 5.0, c: null, x: null}], remove: [{id: 3, paid: null, c: dhl, x: 3}]}}}
- {send: Cancel, event: {id: 3}}
- {send: Cancel, event: {id: 3}}
---
scenario: three full outer joins
epl: |
  create schema Purchase(id int, customer string, amount double);
  create schema Payment(id int, paid double);
  create schema Shipment(id int, carrier string);
  @name('out') select irstream o.id as a, p.id as b, s.id as c from Purchase#length(2) o full outer join Payment#length(2) p on o.id = p.id full outer join Shipment#length(2) s on p.id = s.id;
observe: [out]
steps:
- {send: Purchase, event: {id: 2, customer: cy, amount: 20}, expect: {out: {insert: [{a: 2, b: null, c: null}]}}}
- {send: Purchase, event: {id: 3, customer: cy, amount: 20}, expect: {out: {insert: [{a: 3, b: null, c: null}]}}}
- {send: Purchase, event: {id: 3, customer: bob, amount: 100}, expect: {out: {insert: [{a: 3, b: null, c: null}], remove: [{a: 2, b: null, c: null}]}}}
- {send: Shipment, event: {id: 1, carrier: ups}, expect: {out: {insert: [{a: null, b: null, c: 1}]}}}
- {send: Payment, event: {id: 3, paid: 10}, expect: {out: {insert: [{a: 3, b: 3, c: null}, {a: 3, b: 3, c: null}]}}}
- {send: Shipment, event: {id: 1, carrier: ups}, expect: {out: {insert: [{a: null, b: null, c: 1}]}}}
- {send: Purchase, event: {id: 2, customer: bob, amount: 50}, expect: {out: {insert: [{a: 2, b: null, c: null}], remove: [{a: 3, b: 3, c: null}]}}}
- {send: Purchase, event: {id: 1, customer: cy, amount: 100}, expect: {out: {insert: [{a: 1, b: null, c: null}], remove: [{a: 3, b: 3, c: null}]}}}
- {send: Purchase, event: {id: 2, customer: ann, amount: 20}, expect: {out: {insert: [{a: 2, b: null, c: null}], remove: [{a: 2, b: null, c: null}]}}}
- {send: Purchase, event: {id: 1, customer: ann, amount: 50}, expect: {out: {insert: [{a: 1, b: null, c: null}], remove: [{a: 1, b: null, c: null}]}}}
- {send: Purchase, event: {id: 1, customer: ann, amount: 50}, expect: {out: {insert: [{a: 1, b: null, c: null}], remove: [{a: 2, b: null, c: null}]}}}
- {send: Payment, event: {id: 1, paid: 10}, expect: {out: {insert: [{a: 1, b: 1, c: 1}, {a: 1, b: 1, c: 1}, {a: 1, b: 1, c: 1}, {a: 1, b: 1, c: 1}]}}}
- {send: Payment, event: {id: 3, paid: 50}, expect: {out: {insert: [{a: null, b: 3, c: null}], remove: [{a: null, b: 3, c: null}]}}}
- {send: Purchase, event: {id: 3, customer: cy, amount: 50}, expect: {out: {insert: [{a: 3, b: 3, c: null}], remove: [{a: 1, b: 1, c: 1}, {a: 1, b: 1, c: 1}]}}}
- {send: Payment, event: {id: 1, paid: 10}, expect: {out: {insert: [{a: 1, b: 1, c: 1}, {a: 1, b: 1, c: 1}], remove: [{a: 1, b: 1, c: 1}, {a: 1, b: 1, c: 1}]}}}
- {send: Purchase, event: {id: 1, customer: bob, amount: 20}, expect: {out: {insert: [{a: 1, b: 1, c: 1}, {a: 1, b: 1, c: 1}], remove: [{a: 1, b: 1, c: 1}, {a: 1, b: 1, c: 1}]}}}
---
scenario: right outer then left outer
epl: |
  create schema Purchase(id int, customer string, amount double);
  create schema Payment(id int, paid double);
  create schema Shipment(id int, carrier string);
  @name('out') select irstream o.id as a, p.id as b, s.id as c from Purchase#length(2) o right outer join Payment#length(2) p on o.id = p.id left outer join Shipment#length(2) s on o.id = s.id;
observe: [out]
steps:
- {send: Payment, event: {id: 1, paid: 50}, expect: {out: {insert: [{a: null, b: 1, c: null}]}}}
- {send: Payment, event: {id: 2, paid: 10}, expect: {out: {insert: [{a: null, b: 2, c: null}]}}}
- {send: Purchase, event: {id: 1, customer: cy, amount: 5}, expect: {out: {insert: [{a: 1, b: 1, c: null}]}}}
- {send: Payment, event: {id: 3, paid: 5}, expect: {out: {insert: [{a: null, b: 3, c: null}], remove: [{a: 1, b: 1, c: null}]}}}
- {send: Purchase, event: {id: 2, customer: ann, amount: 5}, expect: {out: {insert: [{a: 2, b: 2, c: null}]}}}
- {send: Payment, event: {id: 1, paid: 50}, expect: {out: {insert: [{a: 1, b: 1, c: null}], remove: [{a: 2, b: 2, c: null}]}}}
- {send: Purchase, event: {id: 3, customer: cy, amount: 5}, expect: {out: {insert: [{a: 3, b: 3, c: null}], remove: [{a: 1, b: 1, c: null}]}}}
- {send: Shipment, event: {id: 2, carrier: dhl}}
- {send: Shipment, event: {id: 2, carrier: dhl}}
- {send: Shipment, event: {id: 2, carrier: ups}}
- {send: Payment, event: {id: 3, paid: 10}, expect: {out: {insert: [{a: 3, b: 3, c: null}], remove: [{a: 3, b: 3, c: null}]}}}
- {send: Purchase, event: {id: 2, customer: cy, amount: 10}}
- {send: Payment, event: {id: 2, paid: 50}, expect: {out: {insert: [{a: 2, b: 2, c: 2}, {a: 2, b: 2, c: 2}], remove: [{a: null, b: 1, c: null}]}}}
- {send: Payment, event: {id: 2, paid: 10}, expect: {out: {insert: [{a: 2, b: 2, c: 2}, {a: 2, b: 2, c: 2}], remove: [{a: 3, b: 3, c: null}]}}}
- {send: Purchase, event: {id: 2, customer: ann, amount: 100}, expect: {out: {insert: [{a: 2, b: 2, c: 2}, {a: 2, b: 2, c: 2}, {a: 2, b: 2, c: 2}, {a: 2, b: 2, c: 2}]}}}
- {send: Purchase, event: {id: 1, customer: ann, amount: 50}, expect: {out: {remove: [{a: 2, b: 2, c: 2}, {a: 2, b: 2, c: 2}, {a: 2, b: 2, c: 2}, {a: 2, b: 2, c: 2}]}}}
---
scenario: unidirectional on the right
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select t.qty as q, u.bid as b from Trade#length(2) t, Quote u unidirectional where t.symbol = u.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{q: 2, b: 9.5}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{q: 2, b: 10.0}, {q: 2, b: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{q: 10, b: 11.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
---
scenario: unidirectional counts when nothing matches
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select count(*) as n, sum(t.qty) as total from Quote u unidirectional, Trade#length(3) t where t.symbol = u.symbol;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{'n': 1, total: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{'n': 1, total: 10}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{'n': 1, total: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
---
scenario: unidirectional with groups
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  @name('out') select t.symbol as s, sum(t.qty) as total from Probe unidirectional, Trade#length(4) t group by t.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{s: ACME, total: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{s: SAP, total: 1}, {s: IBM, total: 16}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
---
scenario: unidirectional with a column beside a total
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select u.bid as b, count(*) as n from Quote u unidirectional, Trade#length(3) t where t.symbol = u.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{b: 9.5, 'n': 1}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{b: 9.5, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{b: 11.0, 'n': 1}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{b: 9.5, 'n': 2}, {b: 9.5, 'n': 2}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{b: 15.0, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
---
scenario: unidirectional outer with a total
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select irstream count(*) as n, count(t.qty) as m from Quote u unidirectional left outer join Trade#length(3) t on t.symbol = u.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{'n': 1, m: 0}], remove: [{'n': 0, m: 0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{'n': 1, m: 1}], remove: [{'n': 0, m: 0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{'n': 1, m: 1}], remove: [{'n': 0, m: 0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{'n': 1, m: 1}], remove: [{'n': 0, m: 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{'n': 1, m: 1}], remove: [{'n': 0, m: 0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{'n': 2, m: 2}], remove: [{'n': 0, m: 0}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{'n': 1, m: 0}], remove: [{'n': 0, m: 0}]}}}
---
scenario: unidirectional with an output clause
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  @name('out') select sum(t.qty) as total from Probe unidirectional, Trade#length(3) t output every 2 sec;
observe: [out]
steps:
- {time: 500}
- {send: Probe, event: {name: b}}
- {send: Probe, event: {name: a}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {time: 1000}
- {send: Probe, event: {name: b}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Probe, event: {name: b}}
- {send: Probe, event: {name: a}}
- {time: 1500}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {time: 3500, expect: {out: {insert: [{total: 14}, {total: 5}, {total: 5}]}}}
- {send: Probe, event: {name: b}}
- {send: Probe, event: {name: a}}
- {time: 7500, expect: {out: {insert: [{total: 13}, {total: 13}, {total: 13}]}}}
---
scenario: every stream unidirectional
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select t.qty as q, u.bid as b from Trade t unidirectional full outer join Quote u unidirectional;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{q: 10, b: null}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{q: null, b: 10.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{q: 1, b: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{q: 10, b: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{q: null, b: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{q: 1, b: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5, b: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{q: null, b: 10.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{q: null, b: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{q: 2, b: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{q: null, b: 9.5}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{q: null, b: 15.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{q: 2, b: null}]}}}
---
scenario: a unidirectional self join
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select a.qty as a, b.qty as b from Trade a unidirectional, Trade#length(2) b;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 2, b: 1}, {a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 2}, {a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 10, b: 1}, {a: 10, b: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 10, b: 10}, {a: 10, b: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 10}, {a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 5, b: 1}, {a: 5, b: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 5, b: 5}, {a: 5, b: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 10, b: 5}, {a: 10, b: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 1, b: 10}, {a: 1, b: 1}]}}}
---
scenario: a self join on the remove stream
epl: |
  create schema Purchase(id int, customer string, amount double);
  @name('out') select irstream a.id as a, b.id as b from Purchase#length(2) a, Purchase#length(1) b;
observe: [out]
steps:
- {send: Purchase, event: {id: 1, customer: ann, amount: 5}, expect: {out: {insert: [{a: 1, b: 1}]}}}
- {send: Purchase, event: {id: 2, customer: bob, amount: 10}, expect: {out: {insert: [{a: 2, b: 2}, {a: 1, b: 2}], remove: [{a: 1, b: 1}]}}}
- {send: Purchase, event: {id: 3, customer: ann, amount: 100}, expect: {out: {insert: [{a: 3, b: 3}, {a: 2, b: 3}], remove: [{a: 1, b: 2}, {a: 2, b: 2}]}}}
- {send: Purchase, event: {id: 4, customer: ann, amount: 10}, expect: {out: {insert: [{a: 4, b: 4}, {a: 3, b: 4}], remove: [{a: 2, b: 3}, {a: 3, b: 3}]}}}
- {send: Purchase, event: {id: 5, customer: ann, amount: 20}, expect: {out: {insert: [{a: 5, b: 5}, {a: 4, b: 5}], remove: [{a: 3, b: 4}, {a: 4, b: 4}]}}}
- {send: Purchase, event: {id: 6, customer: cy, amount: 20}, expect: {out: {insert: [{a: 6, b: 6}, {a: 5, b: 6}], remove: [{a: 4, b: 5}, {a: 5, b: 5}]}}}
- {send: Purchase, event: {id: 7, customer: ann, amount: 20}, expect: {out: {insert: [{a: 7, b: 7}, {a: 6, b: 7}], remove: [{a: 5, b: 6}, {a: 6, b: 6}]}}}
- {send: Purchase, event: {id: 8, customer: ann, amount: 5}, expect: {out: {insert: [{a: 8, b: 8}, {a: 7, b: 8}], remove: [{a: 6, b: 7}, {a: 7, b: 7}]}}}
- {send: Purchase, event: {id: 9, customer: cy, amount: 10}, expect: {out: {insert: [{a: 9, b: 9}, {a: 8, b: 9}], remove: [{a: 7, b: 8}, {a: 8, b: 8}]}}}
- {send: Purchase, event: {id: 10, customer: ann, amount: 50}, expect: {out: {insert: [{a: 10, b: 10}, {a: 9, b: 10}], remove: [{a: 8, b: 9}, {a: 9, b: 9}]}}}
---
scenario: a self outer join
epl: |
  create schema Purchase(id int, customer string, amount double);
  @name('out') select irstream a.id as a, b.id as b from Purchase#length(2) a left outer join Purchase(amount > 10)#length(2) b on a.customer = b.customer;
observe: [out]
steps:
- {send: Purchase, event: {id: 1, customer: ann, amount: 10}, expect: {out: {insert: [{a: 1, b: null}]}}}
- {send: Purchase, event: {id: 2, customer: ann, amount: 20}, expect: {out: {insert: [{a: 2, b: 2}, {a: 1, b: 2}]}}}
- {send: Purchase, event: {id: 3, customer: cy, amount: 20}, expect: {out: {insert: [{a: 3, b: 3}], remove: [{a: 1, b: 2}]}}}
- {send: Purchase, event: {id: 4, customer: bob, amount: 50}, expect: {out: {insert: [{a: 4, b: 4}], remove: [{a: 2, b: 2}]}}}
- {send: Purchase, event: {id: 5, customer: bob, amount: 100}, expect: {out: {insert: [{a: 5, b: 4}, {a: 5, b: 5}, {a: 4, b: 5}], remove: [{a: 3, b: 3}]}}}
- {send: Purchase, event: {id: 6, customer: cy, amount: 100}, expect: {out: {insert: [{a: 6, b: 6}], remove: [{a: 4, b: 4}, {a: 4, b: 5}, {a: 5, b: 4}]}}}
- {send: Purchase, event: {id: 7, customer: ann, amount: 20}, expect: {out: {insert: [{a: 7, b: 7}], remove: [{a: 5, b: 5}]}}}
- {send: Purchase, event: {id: 8, customer: ann, amount: 10}, expect: {out: {insert: [{a: 8, b: 7}], remove: [{a: 6, b: 6}]}}}
- {send: Purchase, event: {id: 9, customer: bob, amount: 100}, expect: {out: {insert: [{a: 9, b: 9}], remove: [{a: 7, b: 7}]}}}
- {send: Purchase, event: {id: 10, customer: bob, amount: 20}, expect: {out: {insert: [{a: 10, b: 9}, {a: 10, b: 10}, {a: 9, b: 10}], remove: [{a: 8, b: 7}]}}}
---
scenario: two batches that flush together
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select irstream t.qty as q, u.bid as b from Trade#time_batch(2 sec, 0L) t, Quote#time_batch(2 sec, 0L) u;
observe: [out]
steps:
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {time: 3000}
- {time: 4000, expect: {out: {insert: [{q: 1, b: 9.5}, {q: 1, b: 10.0}, {q: 1, b: 15.0}, {q: 1, b: 15.0}]}}}
- {time: 5000}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {time: 6000, expect: {out: {remove: [{q: 1, b: 9.5}, {q: 1, b: 10.0}, {q: 1, b: 15.0}, {q: 1, b: 15.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {time: 10000, expect: {out: {insert: [{q: 2, b: 10.0}, {q: 5, b: 10.0}, {q: 1, b: 10.0}], remove: [{q: 2, b: 10.0}, {q: 5, b: 10.0}, {q: 1, b: 10.0}]}}}
---
scenario: a join with a grouped window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select irstream t.qty as q, u.bid as b from Trade#groupwin(symbol)#length(1) t, Quote#firstunique(symbol) u where t.symbol = u.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{q: 5, b: 11.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{q: 10, b: 10.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{q: 10, b: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{q: 5, b: 11.0}], remove: [{q: 5, b: 11.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{q: 2, b: 10.0}], remove: [{q: 10, b: 10.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5, b: 10.0}], remove: [{q: 10, b: 10.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
---
scenario: a join of two patterns
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select x.a.qty as q, y.b.bid as b from pattern [every a=Trade]#length(2) x, pattern [every b=Quote]#lastevent y where x.a.symbol = y.b.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{q: 2, b: 11.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{q: 2, b: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{q: 10, b: 9.5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{q: 10, b: 9.5}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{q: 10, b: 10.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{q: 2, b: 10.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
---
scenario: pattern tags need no alias in a join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select a.qty as q, bid from pattern [every a=Trade]#length(2), Quote#lastevent u where a.symbol = u.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{q: 1, bid: 9.5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{q: 1, bid: 10.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
---
scenario: distinct over a join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select distinct t.symbol as s from Trade#keepall t, Quote#lastevent u;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{s: SAP}, {s: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{s: IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{s: SAP}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{s: SAP}, {s: IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{s: SAP}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{s: IBM}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{s: ACME}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{s: ACME}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{s: SAP}, {s: IBM}, {s: ACME}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{s: SAP}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{s: SAP}, {s: IBM}, {s: ACME}]}}}
---
scenario: access aggregates over a join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select window(t.qty) as a, first(u.bid) as b, last(t.*) as c from Trade#length(2) t, Quote#lastevent u;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{a: [2, 2], b: 10.0, c: {symbol: SAP, price: 20.0, qty: 2}}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{a: [2, 1], b: 10.0, c: {symbol: ACME, price: 12.5, qty: 1}}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{a: [2, 1], b: 11.0, c: {symbol: ACME, price: 12.5, qty: 1}}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{a: [2, 1], b: 10.0, c: {symbol: ACME, price: 12.5, qty: 1}}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: [1, 1], b: 10.0, c: {symbol: IBM, price: 12.5, qty: 1}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{a: [1, 1], b: 9.5, c: {symbol: IBM, price: 12.5, qty: 1}}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{a: [1, 1], b: 11.0, c: {symbol: IBM, price: 12.5, qty: 1}}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{a: [1, 1], b: 15.0, c: {symbol: IBM, price: 12.5, qty: 1}}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: [1, 1], b: 15.0, c: {symbol: IBM, price: 12.5, qty: 1}}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{a: [1, 1], b: 11.0, c: {symbol: IBM, price: 12.5, qty: 1}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{a: [1, 1], b: 11.0, c: {symbol: IBM, price: 9.5, qty: 1}}]}}}
---
scenario: order and limit over a join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select t.qty as q, t.price as p from Trade#keepall t, Quote#lastevent u order by t.qty desc, t.price limit 2;
observe: [out]
ordered: true
steps:
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5, p: 11.0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{q: 5, p: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{q: 1, p: 9.5}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {out: {insert: [{q: 5, p: 11.0}, {q: 1, p: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{q: 5, p: 11.0}, {q: 1, p: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{q: 1, p: 20.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{q: 5, p: 11.0}, {q: 1, p: 9.5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{q: 5, p: 11.0}, {q: 1, p: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5, p: 20.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{q: 5, p: 11.0}, {q: 5, p: 20.0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{q: 5, p: 11.0}, {q: 5, p: 20.0}]}}}
---
scenario: a snapshot of an outer join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select t.qty as q, u.bid as b from Trade#length(2) t full outer join Quote#length(2) u on t.symbol = u.symbol output snapshot every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {time: 2000, expect: {out: {insert: [{q: 10, b: 10.0}, {q: 5, b: 10.0}, {q: null, b: 11.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {time: 2500}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {time: 6500, expect: {out: {insert: [{q: 10, b: 9.5}, {q: 10, b: 9.5}, {q: null, b: 10.0}, {q: 10, b: 9.5}, {q: 10, b: 9.5}, {q: null, b: 10.0}]}}}
---
scenario: output last over a join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select t.qty as q, u.bid as b from Trade#length(2) t, Quote#length(2) u output last every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {time: 1000}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {time: 1500}
- {time: 3500, expect: {out: {insert: [{q: 2, b: 9.5}]}}}
- {time: 4500}
- {time: 5000}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {time: 7000, expect: {out: {insert: [{q: 5, b: 15.0}]}}}
- {time: 11000}
---
scenario: output first over a grouped join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select t.symbol as s, count(*) as n from Trade#length(3) t, Quote#length(2) u where t.symbol = u.symbol group by t.symbol output first every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{s: SAP, 'n': 1}]}}}
- {time: 1000}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{s: SAP, 'n': 0}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{s: IBM, 'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{s: ACME, 'n': 2}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {time: 3000}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {time: 4000}
- {time: 8000}
---
scenario: output all over a grouped join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  @name('out') select t.symbol as s, count(*) as n from Trade#length(3) t, Quote#length(2) u where t.symbol = u.symbol group by t.symbol output all every 2 sec;
observe: [out]
steps:
- {time: 500}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {time: 1500}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {time: 2500}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {time: 3500, expect: {out: {insert: [{s: ACME, 'n': 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {time: 5500, expect: {out: {insert: [{s: ACME, 'n': 0}, {s: IBM, 'n': 3}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {time: 9500, expect: {out: {insert: [{s: ACME, 'n': 0}, {s: IBM, 'n': 0}, {s: ACME, 'n': 0}, {s: IBM, 'n': 0}]}}}
---
scenario: a join on a function of each side
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Login(user string, ip string, ok boolean);
  @name('out') select t.qty as q, l.user as u from Trade#length(2) t, Login#length(2) l where t.symbol.length() = l.user.length() and Math.abs(t.qty) > 1;
observe: [out]
steps:
- {send: Login, event: {user: bob, ip: wan, ok: true}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5, u: bob}, {q: 5, u: bob}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{q: 5, u: bob}, {q: 5, u: bob}]}}}
- {send: Login, event: {user: bob, ip: wan, ok: true}, expect: {out: {insert: [{q: 5, u: bob}, {q: 5, u: bob}]}}}
- {send: Login, event: {user: bob, ip: wan, ok: false}, expect: {out: {insert: [{q: 5, u: bob}, {q: 5, u: bob}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Login, event: {user: bob, ip: wan, ok: false}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}}
- {send: Login, event: {user: bob, ip: lan, ok: false}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5, u: bob}, {q: 5, u: bob}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
