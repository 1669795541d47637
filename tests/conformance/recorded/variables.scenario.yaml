scenario: a variable of each type starts as null
epl: |
  create schema Probe(name string);
  create variable long a;
  create variable string b;
  create variable boolean c;
  create variable float d = 1;
  create variable object e = 'x';
  @name('out') select a, b, c, d, e from Probe;
observe: [out]
steps:
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: null, b: null, c: null, d: 1.0, e: x}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: null, b: null, c: null, d: 1.0, e: x}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: null, b: null, c: null, d: 1.0, e: x}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: null, b: null, c: null, d: 1.0, e: x}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: null, b: null, c: null, d: 1.0, e: x}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: null, b: null, c: null, d: 1.0, e: x}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: null, b: null, c: null, d: 1.0, e: x}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: null, b: null, c: null, d: 1.0, e: x}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: null, b: null, c: null, d: 1.0, e: x}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: null, b: null, c: null, d: 1.0, e: x}]}}}
---
scenario: a variable starts from an expression
epl: |
  create schema Probe(name string);
  create variable int a = 2 * 3;
  create variable double b = a / 4;
  create variable string c = 'x' || 'y';
  @name('out') select a, b, c from Probe;
observe: [out]
steps:
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 6, b: 1.5, c: xy}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 6, b: 1.5, c: xy}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 6, b: 1.5, c: xy}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 6, b: 1.5, c: xy}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 6, b: 1.5, c: xy}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 6, b: 1.5, c: xy}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 6, b: 1.5, c: xy}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 6, b: 1.5, c: xy}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 6, b: 1.5, c: xy}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 6, b: 1.5, c: xy}]}}}
---
scenario: a variable starts from text
epl: |
  create schema Probe(name string);
  create variable int a = '12';
  create variable boolean b = 'true';
  @name('out') select a, b from Probe;
observe: [out]
steps:
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 12, b: true}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 12, b: true}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 12, b: true}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 12, b: true}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 12, b: true}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 12, b: true}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 12, b: true}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 12, b: true}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 12, b: true}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 12, b: true}]}}}
---
scenario: a variable starts from the clock
epl: |
  create schema Probe(name string);
  create variable long began = current_timestamp;
  @name('out') select current_timestamp - began as age from Probe;
observe: [out]
steps:
- {send: Probe, event: {name: b}, expect: {out: {insert: [{age: 0}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{age: 0}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{age: 0}]}}}
- {time: 1000}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{age: 1000}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{age: 1000}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{age: 1000}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{age: 1000}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{age: 1000}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{age: 1000}]}}}
- {time: 2000}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{age: 2000}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{age: 2000}]}}}
- {time: 3000}
- {time: 7000}
---
scenario: const is short for constant
epl: |
  create schema Trade(symbol string, price double, qty int);
  create const variable int TOP = 5;
  @name('out') select qty from Trade(qty < TOP);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
---
scenario: a variable is set to null
epl: |
  create schema Reading(sensor string, temp int);
  create variable int v = 1;
  @name('out') on Reading set v = temp;
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{v: 30}]}}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{v: 10}]}}}
- {send: Reading, event: {sensor: null, temp: 10}, expect: {out: {insert: [{v: 10}]}}}
- {send: Reading, event: {sensor: null, temp: 30}, expect: {out: {insert: [{v: 30}]}}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{v: 20}]}}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{v: 10}]}}}
- {send: Reading, event: {sensor: a, temp: null}, expect: {out: {insert: [{v: null}]}}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{v: 5}]}}}
- {send: Reading, event: {sensor: null, temp: null}, expect: {out: {insert: [{v: null}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{v: 25}]}}}
---
scenario: assignments see the earlier ones
epl: |
  create schema Probe(name string);
  create variable int a = 1;
  create variable int b = 2;
  @name('out') on Probe set a = b, b = a + 1, a = a * 2;
observe: [out]
steps:
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 4, b: 3}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 6, b: 4}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 8, b: 5}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 10, b: 6}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 12, b: 7}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 14, b: 8}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 16, b: 9}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 18, b: 10}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 20, b: 11}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 22, b: 12}]}}}
---
scenario: an element of an array variable is set
epl: |
  create schema Alarm(sensor string, level int);
  create schema Probe(name string);
  create variable int[] slots = {0, 0, 0, 0};
  on Alarm set slots[level] = slots[level] + 1;
  @name('out') select slots, slots[1] as one from Probe;
observe: [out]
steps:
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{slots: [0, 0, 2, 0], one: 0}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{slots: [0, 0, 3, 1], one: 0}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{slots: [0, 0, 3, 1], one: 0}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{slots: [0, 0, 3, 1], one: 0}]}}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{slots: [0, 1, 3, 1], one: 1}]}}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
---
scenario: an array variable in a filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create variable string[] watched = {'IBM'};
  on Quote set watched = {symbol, 'ACME'};
  @name('out') select symbol from Trade(symbol in (watched));
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: ACME}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
---
scenario: a variable holds an event
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create variable Quote latest;
  on Quote q set latest = q;
  @name('out') select latest.bid as b, latest from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{b: null, latest: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{b: null, latest: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{b: null, latest: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{b: null, latest: null}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{b: 9.5, latest: {symbol: IBM, bid: 9.5}}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
---
scenario: a variable set from a pattern and a case
epl: |
  create schema Alarm(sensor string, level int);
  create variable string mood = 'calm';
  @name('out') on pattern [every a=Alarm -> b=Alarm] set mood = case when b.level > a.level then 'worse' else 'better' end;
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{mood: worse}]}}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{mood: worse}]}}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{mood: better}]}}}
- {send: Alarm, event: {sensor: b, level: 2}, expect: {out: {insert: [{mood: better}]}}}
- {send: Alarm, event: {sensor: b, level: 3}, expect: {out: {insert: [{mood: worse}]}}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{mood: better}]}}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{mood: better}]}}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{mood: worse}]}}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{mood: better}]}}}
---
scenario: a variable set from a named window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create variable int n = 0;
  create window W#length(2) as Trade;
  insert into W select * from Trade;
  @name('out') on W set n = n + qty;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'n': 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{'n': 7}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{'n': 8}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 18}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{'n': 20}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{'n': 25}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{'n': 26}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{'n': 31}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{'n': 32}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{'n': 37}]}}}
---
scenario: two triggers set one variable
epl: |
  create schema Probe(name string);
  create variable int v = 1;
  @name('a') on Probe set v = v + 1;
  @name('b') on Probe set v = v * 2;
observe: [a, b]
steps:
- {send: Probe, event: {name: b}, expect: {a: {insert: [{v: 2}]}, b: {insert: [{v: 4}]}}}
- {send: Probe, event: {name: a}, expect: {a: {insert: [{v: 5}]}, b: {insert: [{v: 10}]}}}
- {send: Probe, event: {name: a}, expect: {a: {insert: [{v: 11}]}, b: {insert: [{v: 22}]}}}
- {send: Probe, event: {name: b}, expect: {a: {insert: [{v: 23}]}, b: {insert: [{v: 46}]}}}
- {send: Probe, event: {name: a}, expect: {a: {insert: [{v: 47}]}, b: {insert: [{v: 94}]}}}
- {send: Probe, event: {name: a}, expect: {a: {insert: [{v: 95}]}, b: {insert: [{v: 190}]}}}
- {send: Probe, event: {name: b}, expect: {a: {insert: [{v: 191}]}, b: {insert: [{v: 382}]}}}
- {send: Probe, event: {name: b}, expect: {a: {insert: [{v: 383}]}, b: {insert: [{v: 766}]}}}
- {send: Probe, event: {name: a}, expect: {a: {insert: [{v: 767}]}, b: {insert: [{v: 1534}]}}}
- {send: Probe, event: {name: b}, expect: {a: {insert: [{v: 1535}]}, b: {insert: [{v: 3070}]}}}
---
scenario: a variable in group by and having
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create variable int base = 2;
  on Alarm set base = level;
  @name('out') select qty % base as bucket, count(*) as n from Trade group by qty % base having count(*) >= base;
observe: [out]
steps:
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{bucket: 0, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{bucket: 0, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{bucket: 0, 'n': 3}]}}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{bucket: 0, 'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{bucket: 0, 'n': 5}]}}}
---
scenario: a variable in an aggregate
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create variable int factor = 1;
  on Alarm set factor = level;
  @name('out') select sum(qty * factor) as total from Trade#length(2);
observe: [out]
steps:
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{total: 20}]}}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{total: 25}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{total: 20}]}}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{total: 16}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{total: 31}]}}}
---
scenario: a variable as a window's length
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create variable int depth = 2;
  on Alarm set depth = level;
  @name('out') select irstream qty from Trade#length(depth);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 5}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}], remove: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 5}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
---
scenario: a variable flushes an expression batch
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Command(action string);
  create variable boolean flush = false;
  on Command set flush = action = 'open';
  @name('out') select qty, current_timestamp as t from Trade#expr_batch(flush);
observe: [out]
steps:
- {time: 1000}
- {time: 2000}
- {time: 3000}
- {send: Command, event: {action: close}}
- {send: Command, event: {action: open}}
- {send: Command, event: {action: open}}
- {time: 3500}
- {time: 4500}
- {time: 5500}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1, t: 5500}]}}}
- {send: Command, event: {action: open}}
- {time: 7500}
- {send: Command, event: {action: close}}
- {send: Command, event: {action: open}}
- {time: 9500}
- {send: Command, event: {action: close}}
- {time: 10000}
- {time: 14000}
---
scenario: a variable in a guard
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Command(action string);
  create variable boolean running = true;
  on Command(action = 'close') set running = false;
  @name('out') select a.qty as q from pattern [(every a=Trade) while (running)];
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Command, event: {action: open}}
- {send: Command, event: {action: open}}
- {send: Command, event: {action: close}}
- {send: Command, event: {action: close}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Command, event: {action: close}}
- {send: Command, event: {action: close}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
---
scenario: a variable in a subquery and a like
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create variable string mask = 'I%';
  on Quote set mask = symbol;
  @name('out') select symbol like mask as a, (select count(*) from Trade#keepall where symbol like mask) as n from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{a: false, 'n': 0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: false, 'n': 0}]}}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{a: false, 'n': 0}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{a: true, 'n': 1}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{a: true, 'n': 2}]}}}
---
scenario: a variable as a batch period
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create variable int gap = 2;
  on Alarm set gap = level;
  @name('out') select count(*) as n, current_timestamp as t from Trade#time_batch(gap sec);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {time: 500}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {time: 2500, expect: {out: {insert: [{'n': 5, t: 2000}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {time: 4500, expect: {out: {insert: [{'n': 2, t: 4000}]}}}
- {time: 8500, expect: {out: {insert: [{'n': 0, t: 6000}]}}}
