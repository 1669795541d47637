scenario: integer division gives a double and divides by zero
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i / 2 as a, l / i as b, i / 0 as c, f / f as d, d / 0 as e, 0 / i as g from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 1, l: 5000000000, f: -0.5, d: null, s: '12', b: null}, expect: {out: {insert: [{a: 0.5, b: 5.0e+9, c: .inf, d: 1.0, e: null, g: 0.0}]}}}
- {send: Mix, event: {i: 0, l: 2, f: -0.5, d: 2.0, s: '12', b: false}, expect: {out: {insert: [{a: 0.0, b: .inf, c: .nan, d: 1.0, e: .inf, g: .nan}]}}}
- {send: Mix, event: {i: 2, l: 2, f: -0.5, d: 7.75, s: null, b: true}, expect: {out: {insert: [{a: 1.0, b: 1.0, c: .inf, d: 1.0, e: .inf, g: 0.0}]}}}
- {send: Mix, event: {i: 0, l: 2, f: -0.5, d: 2.0, s: '12', b: null}, expect: {out: {insert: [{a: 0.0, b: .inf, c: .nan, d: 1.0, e: .inf, g: .nan}]}}}
- {send: Mix, event: {i: 7, l: 0, f: null, d: -2.5, s: '12', b: true}, expect: {out: {insert: [{a: 3.5, b: 0.0, c: .inf, d: null, e: -.inf, g: 0.0}]}}}
- {send: Mix, event: {i: 0, l: 2, f: 1.5, d: 0.5, s: '', b: false}, expect: {out: {insert: [{a: 0.0, b: .inf, c: .nan, d: 1.0, e: .inf, g: .nan}]}}}
- {send: Mix, event: {i: -3, l: 0, f: 1.5, d: 7.75, s: Ab, b: true}, expect: {out: {insert: [{a: -1.5, b: -0.0, c: -.inf, d: 1.0, e: .inf, g: -0.0}]}}}
- {send: Mix, event: {i: null, l: 0, f: 2.0, d: 7.75, s: a, b: true}, expect: {out: {insert: [{a: null, b: null, c: null, d: 1.0, e: .inf, g: null}]}}}
---
scenario: remainder of fractions and of negative numbers
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select d % 2 as a, f % 1 as b, l % 3 as c, i % 2.5 as e, d % 0 as g from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 7, l: -2, f: 1.5, d: 2.0, s: Ab, b: null}, expect: {out: {insert: [{a: 0.0, b: 0.5, c: -2, e: 2.0, g: .nan}]}}}
- {send: Mix, event: {i: null, l: null, f: 1.5, d: 2.0, s: null, b: false}, expect: {out: {insert: [{a: 0.0, b: 0.5, c: null, e: null, g: .nan}]}}}
- {send: Mix, event: {i: null, l: 2, f: 2.0, d: -2.5, s: '', b: true}, expect: {out: {insert: [{a: -0.5, b: 0.0, c: 2, e: null, g: .nan}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: 1.5, d: 0.0, s: a, b: false}, expect: {out: {insert: [{a: 0.0, b: 0.5, c: 2, e: -0.5, g: .nan}]}}}
- {send: Mix, event: {i: 0, l: -2, f: -0.5, d: 0.5, s: a, b: true}, expect: {out: {insert: [{a: 0.5, b: -0.5, c: -2, e: 0.0, g: .nan}]}}}
- {send: Mix, event: {i: 7, l: -2, f: 2.0, d: -2.5, s: Ab, b: false}, expect: {out: {insert: [{a: -0.5, b: 0.0, c: -2, e: 2.0, g: .nan}]}}}
- {send: Mix, event: {i: 7, l: null, f: 2.0, d: 0.0, s: '', b: null}, expect: {out: {insert: [{a: 0.0, b: 0.0, c: null, e: 2.0, g: .nan}]}}}
- {send: Mix, event: {i: 7, l: 5000000000, f: -0.5, d: 0.5, s: '', b: true}, expect: {out: {insert: [{a: 0.5, b: -0.5, c: 2, e: 2.0, g: .nan}]}}}
---
scenario: long arithmetic wraps
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select l * 5000000000L * 5 as a, i + 2147483647 as b, 2147483648 + i as c, -2147483648 + 0 as e from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 2, l: null, f: 1.5, d: 0.0, s: '', b: false}, expect: {out: {insert: [{a: null, b: -2147483647, c: 2147483650, e: -2147483648}]}}}
- {send: Mix, event: {i: 0, l: 2, f: -0.5, d: 2.0, s: '12', b: null}, expect: {out: {insert: [{a: 50000000000, b: 2147483647, c: 2147483648, e: -2147483648}]}}}
- {send: Mix, event: {i: 7, l: 0, f: -0.5, d: 2.0, s: null, b: true}, expect: {out: {insert: [{a: 0, b: -2147483642, c: 2147483655, e: -2147483648}]}}}
- {send: Mix, event: {i: 0, l: 5000000000, f: 2.0, d: null, s: '', b: true}, expect: {out: {insert: [{a: -4127208515966861312, b: 2147483647, c: 2147483648, e: -2147483648}]}}}
- {send: Mix, event: {i: null, l: 5000000000, f: 2.0, d: 0.0, s: Ab, b: false}, expect: {out: {insert: [{a: -4127208515966861312, b: null, c: null, e: -2147483648}]}}}
- {send: Mix, event: {i: 7, l: 2, f: null, d: 7.75, s: a, b: null}, expect: {out: {insert: [{a: 50000000000, b: -2147483642, c: 2147483655, e: -2147483648}]}}}
- {send: Mix, event: {i: 1, l: -2, f: null, d: 0.5, s: a, b: false}, expect: {out: {insert: [{a: -50000000000, b: -2147483648, c: 2147483649, e: -2147483648}]}}}
- {send: Mix, event: {i: -3, l: 0, f: 2.0, d: null, s: Ab, b: false}, expect: {out: {insert: [{a: 0, b: 2147483644, c: 2147483645, e: -2147483648}]}}}
---
scenario: bitwise operators on whole numbers
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i & 3 as a, i | 4 as b, i ^ 1 as c, l & 6L as e from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: null, l: 0, f: 2.0, d: -2.5, s: a, b: false}, expect: {out: {insert: [{a: null, b: null, c: null, e: 0}]}}}
- {send: Mix, event: {i: null, l: 0, f: null, d: 2.0, s: a, b: false}, expect: {out: {insert: [{a: null, b: null, c: null, e: 0}]}}}
- {send: Mix, event: {i: 0, l: null, f: null, d: 0.5, s: null, b: false}, expect: {out: {insert: [{a: 0, b: 4, c: 1, e: null}]}}}
- {send: Mix, event: {i: 0, l: 2, f: null, d: 0.5, s: '', b: null}, expect: {out: {insert: [{a: 0, b: 4, c: 1, e: 2}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: 2.0, d: null, s: '', b: null}, expect: {out: {insert: [{a: 2, b: 6, c: 3, e: 0}]}}}
- {send: Mix, event: {i: 1, l: -2, f: 1.5, d: 7.75, s: null, b: false}, expect: {out: {insert: [{a: 1, b: 5, c: 0, e: 6}]}}}
- {send: Mix, event: {i: 1, l: 0, f: 1.5, d: 7.75, s: a, b: null}, expect: {out: {insert: [{a: 1, b: 5, c: 0, e: 0}]}}}
- {send: Mix, event: {i: 0, l: 2, f: null, d: -2.5, s: null, b: null}, expect: {out: {insert: [{a: 0, b: 4, c: 1, e: 2}]}}}
---
scenario: bitwise operators on booleans
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select b & (i > 0) as a, b | (i > 0) as c, b ^ true as e from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 0, l: 5000000000, f: 1.5, d: 7.75, s: Ab, b: null}, expect: {out: {insert: [{a: null, c: null, e: null}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: 1.5, d: 7.75, s: Ab, b: false}, expect: {out: {insert: [{a: false, c: false, e: true}]}}}
- {send: Mix, event: {i: 0, l: null, f: -0.5, d: 0.0, s: '12', b: null}, expect: {out: {insert: [{a: null, c: null, e: null}]}}}
- {send: Mix, event: {i: 2, l: 0, f: 2.0, d: 2.0, s: '12', b: false}, expect: {out: {insert: [{a: false, c: true, e: true}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: 2.0, d: -2.5, s: a, b: null}, expect: {out: {insert: [{a: null, c: null, e: null}]}}}
- {send: Mix, event: {i: 1, l: 5000000000, f: null, d: 7.75, s: null, b: null}, expect: {out: {insert: [{a: null, c: null, e: null}]}}}
- {send: Mix, event: {i: 2, l: 0, f: 2.0, d: 0.5, s: '', b: true}, expect: {out: {insert: [{a: true, c: true, e: false}]}}}
- {send: Mix, event: {i: 2, l: -2, f: null, d: 0.0, s: a, b: true}, expect: {out: {insert: [{a: true, c: true, e: false}]}}}
---
scenario: 'bitwise operators bind looser than comparison: (qty & 1) = 1'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select (qty & 1) = 1 as odd from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{odd: false}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{odd: false}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{odd: false}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{odd: true}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{odd: false}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{odd: false}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{odd: false}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{odd: true}]}}}
---
scenario: 'bitwise operators bind looser than comparison: qty + 1 & 2'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty + 1 & 2 as a from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{a: 2}]}}}
---
scenario: 'unary minus keeps each type: -i'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select -i as a from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: null, l: 0, f: 1.5, d: -2.5, s: '', b: true}, expect: {out: {insert: [{a: null}]}}}
- {send: Mix, event: {i: 1, l: 5000000000, f: 1.5, d: 7.75, s: '12', b: false}, expect: {out: {insert: [{a: -1}]}}}
- {send: Mix, event: {i: 2, l: null, f: 1.5, d: 0.0, s: a, b: true}, expect: {out: {insert: [{a: -2}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: 1.5, d: 2.0, s: null, b: true}, expect: {out: {insert: [{a: 3}]}}}
- {send: Mix, event: {i: 0, l: null, f: null, d: 0.5, s: '12', b: true}, expect: {out: {insert: [{a: 0}]}}}
- {send: Mix, event: {i: 0, l: 0, f: -0.5, d: 0.5, s: Ab, b: false}, expect: {out: {insert: [{a: 0}]}}}
- {send: Mix, event: {i: 1, l: null, f: -0.5, d: null, s: null, b: true}, expect: {out: {insert: [{a: -1}]}}}
- {send: Mix, event: {i: -3, l: null, f: -0.5, d: 0.5, s: null, b: false}, expect: {out: {insert: [{a: 3}]}}}
---
scenario: 'unary minus keeps each type: -l'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select -l as c from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 2, l: -2, f: 1.5, d: 7.75, s: '12', b: false}, expect: {out: {insert: [{c: 2}]}}}
- {send: Mix, event: {i: 1, l: null, f: 2.0, d: 0.0, s: '12', b: false}, expect: {out: {insert: [{c: null}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: -0.5, d: 0.0, s: a, b: true}, expect: {out: {insert: [{c: -5000000000}]}}}
- {send: Mix, event: {i: 0, l: 5000000000, f: -0.5, d: null, s: null, b: null}, expect: {out: {insert: [{c: -5000000000}]}}}
- {send: Mix, event: {i: 0, l: 5000000000, f: null, d: null, s: null, b: true}, expect: {out: {insert: [{c: -5000000000}]}}}
- {send: Mix, event: {i: 0, l: -2, f: -0.5, d: 2.0, s: '', b: null}, expect: {out: {insert: [{c: 2}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: -0.5, d: 0.0, s: null, b: true}, expect: {out: {insert: [{c: -5000000000}]}}}
- {send: Mix, event: {i: -3, l: 0, f: 2.0, d: null, s: '', b: null}, expect: {out: {insert: [{c: 0}]}}}
---
scenario: 'unary minus keeps each type: -f'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select -f as e from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 7, l: 5000000000, f: 2.0, d: 7.75, s: a, b: null}, expect: {out: {insert: [{e: -2.0}]}}}
- {send: Mix, event: {i: 2, l: null, f: null, d: 0.5, s: '12', b: true}, expect: {out: {insert: [{e: null}]}}}
- {send: Mix, event: {i: 7, l: null, f: 1.5, d: 7.75, s: null, b: null}, expect: {out: {insert: [{e: -1.5}]}}}
- {send: Mix, event: {i: null, l: 5000000000, f: null, d: 0.5, s: a, b: null}, expect: {out: {insert: [{e: null}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: 1.5, d: -2.5, s: '', b: null}, expect: {out: {insert: [{e: -1.5}]}}}
- {send: Mix, event: {i: 0, l: -2, f: null, d: -2.5, s: Ab, b: false}, expect: {out: {insert: [{e: null}]}}}
- {send: Mix, event: {i: -3, l: 0, f: -0.5, d: 7.75, s: Ab, b: null}, expect: {out: {insert: [{e: 0.5}]}}}
- {send: Mix, event: {i: null, l: 2, f: 1.5, d: 2.0, s: '12', b: false}, expect: {out: {insert: [{e: -1.5}]}}}
---
scenario: 'unary minus keeps each type: -d'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select -d as g from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 1, l: 0, f: 2.0, d: 2.0, s: Ab, b: false}, expect: {out: {insert: [{g: -2.0}]}}}
- {send: Mix, event: {i: 7, l: -2, f: 1.5, d: 7.75, s: Ab, b: null}, expect: {out: {insert: [{g: -7.75}]}}}
- {send: Mix, event: {i: 7, l: 2, f: 1.5, d: 0.5, s: a, b: true}, expect: {out: {insert: [{g: -0.5}]}}}
- {send: Mix, event: {i: 2, l: 0, f: null, d: 2.0, s: null, b: false}, expect: {out: {insert: [{g: -2.0}]}}}
- {send: Mix, event: {i: 2, l: 0, f: 2.0, d: 0.0, s: Ab, b: null}, expect: {out: {insert: [{g: -0.0}]}}}
- {send: Mix, event: {i: 1, l: 0, f: null, d: 0.0, s: '', b: null}, expect: {out: {insert: [{g: -0.0}]}}}
- {send: Mix, event: {i: 7, l: -2, f: 2.0, d: 2.0, s: '12', b: null}, expect: {out: {insert: [{g: -2.0}]}}}
- {send: Mix, event: {i: 1, l: 2, f: 1.5, d: 0.0, s: '12', b: null}, expect: {out: {insert: [{g: -0.0}]}}}
---
scenario: 'unary minus keeps each type: 1 - -i'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select 1 - -i as k from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: null, l: 0, f: null, d: -2.5, s: '', b: true}, expect: {out: {insert: [{k: null}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: null, d: -2.5, s: null, b: true}, expect: {out: {insert: [{k: 3}]}}}
- {send: Mix, event: {i: null, l: -2, f: -0.5, d: null, s: null, b: null}, expect: {out: {insert: [{k: null}]}}}
- {send: Mix, event: {i: 7, l: 5000000000, f: 1.5, d: null, s: Ab, b: true}, expect: {out: {insert: [{k: 8}]}}}
- {send: Mix, event: {i: 0, l: 0, f: null, d: 0.0, s: '12', b: null}, expect: {out: {insert: [{k: 1}]}}}
- {send: Mix, event: {i: 2, l: 0, f: -0.5, d: 0.5, s: '12', b: false}, expect: {out: {insert: [{k: 3}]}}}
- {send: Mix, event: {i: 2, l: null, f: 2.0, d: null, s: a, b: true}, expect: {out: {insert: [{k: 3}]}}}
- {send: Mix, event: {i: 2, l: 2, f: 1.5, d: 2.0, s: a, b: true}, expect: {out: {insert: [{k: 3}]}}}
---
scenario: a plus sign may precede a number
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select +5 + qty as a, qty * +2.5 as b from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 6, b: 2.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 15, b: 25.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 10, b: 12.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 10, b: 12.5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 6, b: 2.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 10, b: 12.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 7, b: 5.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 10, b: 12.5}]}}}
---
scenario: 'literal suffixes: 1d'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select 1d as a from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 1.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 1.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 1.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 1.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 1.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 1.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 1.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 1.0}]}}}
---
scenario: 'literal suffixes: 2F'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select 2F as b from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{b: 2.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{b: 2.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{b: 2.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{b: 2.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{b: 2.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{b: 2.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{b: 2.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{b: 2.0}]}}}
---
scenario: 'literal suffixes: 3l'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select 3l as c from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{c: 3}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{c: 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{c: 3}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{c: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{c: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{c: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{c: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{c: 3}]}}}
---
scenario: 'literal suffixes: 1.5e-2'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select 1.5e-2 as d from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{d: 0.015}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{d: 0.015}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{d: 0.015}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{d: 0.015}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{d: 0.015}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{d: 0.015}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{d: 0.015}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{d: 0.015}]}}}
---
scenario: 'literal suffixes: 1E3'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select 1E3 as e from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{e: 1000.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{e: 1000.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{e: 1000.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{e: 1000.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{e: 1000.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{e: 1000.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{e: 1000.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{e: 1000.0}]}}}
---
scenario: 'literal suffixes: 010'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select 010 as f from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{f: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{f: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{f: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{f: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{f: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{f: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{f: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{f: 10}]}}}
---
scenario: 'literal suffixes: 5.'
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select 5. as h from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{h: 5.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{h: 5.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{h: 5.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{h: 5.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{h: 5.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{h: 5.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{h: 5.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{h: 5.0}]}}}
---
scenario: escapes in strings
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select 'a\tb' as a, "q\"q" as b, 'x\\y' as c, '\u0041' as d, 'a\nb' as e, '' as f from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: atb, b: 'q"q', c: 'x\y', d: A, e: anb, f: ''}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: atb, b: 'q"q', c: 'x\y', d: A, e: anb, f: ''}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: atb, b: 'q"q', c: 'x\y', d: A, e: anb, f: ''}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{a: atb, b: 'q"q', c: 'x\y', d: A, e: anb, f: ''}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{a: atb, b: 'q"q', c: 'x\y', d: A, e: anb, f: ''}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{a: atb, b: 'q"q', c: 'x\y', d: A, e: anb, f: ''}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{a: atb, b: 'q"q', c: 'x\y', d: A, e: anb, f: ''}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{a: atb, b: 'q"q', c: 'x\y', d: A, e: anb, f: ''}]}}}
---
scenario: null compared with null
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select null = null as a, null is null as c, null is not null as e, i != null as g, null is i as h from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 2, l: 2, f: 2.0, d: 2.0, s: a, b: null}, expect: {out: {insert: [{a: null, c: true, e: false, g: null, h: false}]}}}
- {send: Mix, event: {i: null, l: 2, f: -0.5, d: 2.0, s: a, b: true}, expect: {out: {insert: [{a: null, c: true, e: false, g: null, h: true}]}}}
- {send: Mix, event: {i: 2, l: 0, f: 2.0, d: 0.5, s: a, b: false}, expect: {out: {insert: [{a: null, c: true, e: false, g: null, h: false}]}}}
- {send: Mix, event: {i: 1, l: null, f: 2.0, d: 2.0, s: a, b: true}, expect: {out: {insert: [{a: null, c: true, e: false, g: null, h: false}]}}}
- {send: Mix, event: {i: -3, l: 0, f: null, d: 0.0, s: a, b: false}, expect: {out: {insert: [{a: null, c: true, e: false, g: null, h: false}]}}}
- {send: Mix, event: {i: 7, l: 5000000000, f: 2.0, d: 7.75, s: '12', b: false}, expect: {out: {insert: [{a: null, c: true, e: false, g: null, h: false}]}}}
- {send: Mix, event: {i: null, l: -2, f: -0.5, d: null, s: a, b: true}, expect: {out: {insert: [{a: null, c: true, e: false, g: null, h: true}]}}}
- {send: Mix, event: {i: 1, l: 0, f: null, d: 2.0, s: a, b: false}, expect: {out: {insert: [{a: null, c: true, e: false, g: null, h: false}]}}}
---
scenario: booleans compare for equality
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select b = true as a, b != false as c, b is true as e, b is not false as g, (i > 0) = b as h from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 7, l: 5000000000, f: null, d: 7.75, s: Ab, b: true}, expect: {out: {insert: [{a: true, c: true, e: true, g: true, h: true}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: null, d: 7.75, s: '12', b: false}, expect: {out: {insert: [{a: false, c: false, e: false, g: false, h: false}]}}}
- {send: Mix, event: {i: 1, l: 2, f: 2.0, d: 2.0, s: null, b: null}, expect: {out: {insert: [{a: null, c: null, e: false, g: true, h: null}]}}}
- {send: Mix, event: {i: 1, l: 2, f: null, d: null, s: null, b: true}, expect: {out: {insert: [{a: true, c: true, e: true, g: true, h: true}]}}}
- {send: Mix, event: {i: 2, l: 0, f: 1.5, d: null, s: Ab, b: true}, expect: {out: {insert: [{a: true, c: true, e: true, g: true, h: true}]}}}
- {send: Mix, event: {i: 0, l: 0, f: 2.0, d: 2.0, s: a, b: false}, expect: {out: {insert: [{a: false, c: false, e: false, g: false, h: true}]}}}
- {send: Mix, event: {i: 0, l: 0, f: 1.5, d: 7.75, s: '', b: true}, expect: {out: {insert: [{a: true, c: true, e: true, g: true, h: false}]}}}
- {send: Mix, event: {i: 7, l: -2, f: null, d: 7.75, s: Ab, b: false}, expect: {out: {insert: [{a: false, c: false, e: false, g: false, h: false}]}}}
---
scenario: 'comparisons chain from the left: i > 0 = true'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i > 0 = true as c from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 0, l: 5000000000, f: 2.0, d: 0.0, s: a, b: false}, expect: {out: {insert: [{c: false}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: null, d: 7.75, s: '12', b: true}, expect: {out: {insert: [{c: true}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: null, d: 2.0, s: '12', b: null}, expect: {out: {insert: [{c: false}]}}}
- {send: Mix, event: {i: 1, l: -2, f: -0.5, d: 0.5, s: '12', b: false}, expect: {out: {insert: [{c: true}]}}}
- {send: Mix, event: {i: 7, l: 2, f: -0.5, d: 0.0, s: '', b: null}, expect: {out: {insert: [{c: true}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: 1.5, d: 0.5, s: null, b: null}, expect: {out: {insert: [{c: false}]}}}
- {send: Mix, event: {i: 1, l: -2, f: null, d: 7.75, s: null, b: null}, expect: {out: {insert: [{c: true}]}}}
- {send: Mix, event: {i: 1, l: 2, f: -0.5, d: 0.5, s: Ab, b: null}, expect: {out: {insert: [{c: true}]}}}
---
scenario: not applies to a whole comparison
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select not i = 1 as a, not s is null as c, not i in (1, 2) as e, not s like 'a%' as g, not (not b) as h from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 1, l: 2, f: 2.0, d: 0.5, s: '12', b: null}, expect: {out: {insert: [{a: false, c: true, e: false, g: true, h: null}]}}}
- {send: Mix, event: {i: 0, l: null, f: null, d: 2.0, s: a, b: false}, expect: {out: {insert: [{a: true, c: true, e: true, g: false, h: false}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: null, d: 2.0, s: '', b: null}, expect: {out: {insert: [{a: true, c: true, e: true, g: true, h: null}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: -0.5, d: -2.5, s: a, b: null}, expect: {out: {insert: [{a: true, c: true, e: false, g: false, h: null}]}}}
- {send: Mix, event: {i: 7, l: 0, f: -0.5, d: 2.0, s: null, b: null}, expect: {out: {insert: [{a: true, c: false, e: true, g: null, h: null}]}}}
- {send: Mix, event: {i: 7, l: 0, f: 1.5, d: 2.0, s: a, b: false}, expect: {out: {insert: [{a: true, c: true, e: true, g: false, h: false}]}}}
- {send: Mix, event: {i: 2, l: null, f: 1.5, d: 0.5, s: '12', b: true}, expect: {out: {insert: [{a: true, c: true, e: false, g: true, h: true}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: -0.5, d: 0.0, s: null, b: false}, expect: {out: {insert: [{a: true, c: false, e: true, g: null, h: false}]}}}
---
scenario: float and double compare after widening
epl: |
  create schema V(f float, d double);
  @name('out') select f = d as a, f > d as b, f = 0.1 as c, f = 0.1f as e, f * 2 as g from V;
observe: [out]
steps:
- {send: V, event: {f: 0.1, d: 0.1}, expect: {out: {insert: [{a: false, b: true, c: false, e: true, g: 0.20000000298023224}]}}}
- {send: V, event: {f: 0.5, d: 0.5}, expect: {out: {insert: [{a: true, b: false, c: false, e: false, g: 1.0}]}}}
---
scenario: not-a-number in comparisons
epl: |
  create schema V(d double);
  @name('out') select d = d as a, d != d as b, d > 0 as c, d <= 0 as e, d in (0.0, d) as g, d between 0 and 1 as h, max(d, 1) as k, min(1, d) as m from V;
observe: [out]
steps:
- {send: V, event: {d: .nan}, expect: {out: {insert: [{a: true, b: false, c: false, e: false, g: true, h: false, k: 1.0, m: .nan}]}}}
- {send: V, event: {d: .inf}, expect: {out: {insert: [{a: true, b: false, c: true, e: false, g: true, h: false, k: .inf, m: 1.0}]}}}
- {send: V, event: {d: -0.0}, expect: {out: {insert: [{a: true, b: false, c: false, e: true, g: true, h: true, k: 1.0, m: -0.0}]}}}
- {send: V, event: {d: 0.0}, expect: {out: {insert: [{a: true, b: false, c: false, e: true, g: true, h: true, k: 1.0, m: 0.0}]}}}
---
scenario: negative zero against zero
epl: |
  create schema V(d double);
  @name('out') select d = 0 as a, d >= 0 as b, d < 0 as c, d is 0.0 as e, -d as g from V;
observe: [out]
steps:
- {send: V, event: {d: -0.0}, expect: {out: {insert: [{a: false, b: true, c: false, e: false, g: 0.0}]}}}
- {send: V, event: {d: 0.0}, expect: {out: {insert: [{a: true, b: true, c: false, e: true, g: -0.0}]}}}
---
scenario: in with a null among the values
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i in (1, null) as a, i not in (1, null) as c, s in ('a', null) as e from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 7, l: 2, f: 1.5, d: -2.5, s: '12', b: false}, expect: {out: {insert: [{a: null, c: null, e: null}]}}}
- {send: Mix, event: {i: null, l: 0, f: null, d: -2.5, s: a, b: true}, expect: {out: {insert: [{a: null, c: null, e: true}]}}}
- {send: Mix, event: {i: 1, l: -2, f: -0.5, d: 0.0, s: Ab, b: null}, expect: {out: {insert: [{a: true, c: false, e: null}]}}}
- {send: Mix, event: {i: 0, l: -2, f: 1.5, d: -2.5, s: Ab, b: false}, expect: {out: {insert: [{a: null, c: null, e: null}]}}}
- {send: Mix, event: {i: null, l: -2, f: null, d: 2.0, s: a, b: false}, expect: {out: {insert: [{a: null, c: null, e: true}]}}}
- {send: Mix, event: {i: 7, l: 2, f: null, d: 0.0, s: '12', b: true}, expect: {out: {insert: [{a: null, c: null, e: null}]}}}
- {send: Mix, event: {i: 7, l: 0, f: 2.0, d: null, s: '', b: null}, expect: {out: {insert: [{a: null, c: null, e: null}]}}}
- {send: Mix, event: {i: 2, l: -2, f: 1.5, d: null, s: a, b: true}, expect: {out: {insert: [{a: null, c: null, e: true}]}}}
---
scenario: in with one value and with expressions
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i in (2) as a, i + 1 in (l, 3) as c, d in (i, f) as e, b in (true) as g from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: null, l: null, f: 2.0, d: null, s: '12', b: false}, expect: {out: {insert: [{a: null, c: null, e: null, g: false}]}}}
- {send: Mix, event: {i: null, l: 2, f: 1.5, d: -2.5, s: Ab, b: null}, expect: {out: {insert: [{a: null, c: null, e: null, g: null}]}}}
- {send: Mix, event: {i: null, l: 5000000000, f: 1.5, d: 0.5, s: Ab, b: null}, expect: {out: {insert: [{a: null, c: null, e: null, g: null}]}}}
- {send: Mix, event: {i: null, l: -2, f: 2.0, d: 7.75, s: Ab, b: null}, expect: {out: {insert: [{a: null, c: null, e: null, g: null}]}}}
- {send: Mix, event: {i: null, l: -2, f: 1.5, d: 7.75, s: a, b: null}, expect: {out: {insert: [{a: null, c: null, e: null, g: null}]}}}
- {send: Mix, event: {i: 0, l: 5000000000, f: 2.0, d: -2.5, s: a, b: false}, expect: {out: {insert: [{a: false, c: false, e: false, g: false}]}}}
- {send: Mix, event: {i: 0, l: 0, f: 1.5, d: 0.5, s: '12', b: null}, expect: {out: {insert: [{a: false, c: false, e: false, g: null}]}}}
- {send: Mix, event: {i: 0, l: 5000000000, f: null, d: 2.0, s: Ab, b: false}, expect: {out: {insert: [{a: false, c: false, e: null, g: false}]}}}
---
scenario: in with an array that is empty or null
epl: |
  create schema Post(topic string, tags string[], codes int[]);
  @name('out') select 2 in (codes) as a, 2 not in (codes) as b, topic in (tags, 'b') as c, 2.0 in (codes) as d from Post;
observe: [out]
steps:
- {send: Post, event: {topic: a, tags: null, codes: [2]}, expect: {out: {insert: [{a: true, b: false, c: false, d: true}]}}}
- {send: Post, event: {topic: b, tags: null, codes: [1, 2, 3]}, expect: {out: {insert: [{a: true, b: false, c: true, d: true}]}}}
- {send: Post, event: {topic: b, tags: [c], codes: [2]}, expect: {out: {insert: [{a: true, b: false, c: true, d: true}]}}}
- {send: Post, event: {topic: null, tags: [a, b], codes: [1, 2, 3]}, expect: {out: {insert: [{a: true, b: false, c: null, d: true}]}}}
- {send: Post, event: {topic: b, tags: [a, b], codes: null}, expect: {out: {insert: [{a: false, b: true, c: true, d: false}]}}}
- {send: Post, event: {topic: a, tags: [a, b], codes: []}, expect: {out: {insert: [{a: false, b: true, c: true, d: false}]}}}
- {send: Post, event: {topic: null, tags: [c], codes: null}, expect: {out: {insert: [{a: false, b: true, c: null, d: false}]}}}
- {send: Post, event: {topic: null, tags: null, codes: [2]}, expect: {out: {insert: [{a: true, b: false, c: null, d: true}]}}}
---
scenario: in looks among the keys of a map
epl: |
  create schema Message(id int, body java.util.Map);
  @name('out') select 'a' in (body) as a, 'c' not in (body) as b from Message;
observe: [out]
steps:
- {send: Message, event: {id: 1, body: null}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Message, event: {id: 2, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{a: true, b: false}]}}}
- {send: Message, event: {id: 3, body: {}}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Message, event: {id: 4, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{a: true, b: false}]}}}
- {send: Message, event: {id: 5, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{a: true, b: false}]}}}
- {send: Message, event: {id: 6, body: {b: null}}, expect: {out: {insert: [{a: false, b: true}]}}}
- {send: Message, event: {id: 7, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{a: true, b: false}]}}}
- {send: Message, event: {id: 8, body: {a: 1, b: x}}, expect: {out: {insert: [{a: true, b: true}]}}}
---
scenario: 'any and all with nulls: i > all (l, 0)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i > all (l, 0) as a from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 0, l: -2, f: 2.0, d: 0.0, s: Ab, b: null}, expect: {out: {insert: [{a: false}]}}}
- {send: Mix, event: {i: 7, l: 2, f: -0.5, d: 2.0, s: '', b: null}, expect: {out: {insert: [{a: true}]}}}
- {send: Mix, event: {i: 7, l: null, f: 2.0, d: 2.0, s: '', b: true}, expect: {out: {insert: [{a: null}]}}}
- {send: Mix, event: {i: 1, l: null, f: -0.5, d: 0.5, s: '', b: false}, expect: {out: {insert: [{a: null}]}}}
- {send: Mix, event: {i: -3, l: null, f: 1.5, d: -2.5, s: a, b: null}, expect: {out: {insert: [{a: null}]}}}
- {send: Mix, event: {i: 2, l: -2, f: 2.0, d: 0.5, s: Ab, b: false}, expect: {out: {insert: [{a: true}]}}}
- {send: Mix, event: {i: 7, l: 0, f: 2.0, d: 7.75, s: a, b: null}, expect: {out: {insert: [{a: true}]}}}
- {send: Mix, event: {i: 0, l: 0, f: 1.5, d: null, s: '12', b: null}, expect: {out: {insert: [{a: false}]}}}
---
scenario: 'any and all with nulls: i = any (l, 1)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i = any (l, 1) as e from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: null, l: 0, f: 2.0, d: 0.5, s: null, b: null}, expect: {out: {insert: [{e: null}]}}}
- {send: Mix, event: {i: 7, l: null, f: 1.5, d: 7.75, s: '', b: null}, expect: {out: {insert: [{e: null}]}}}
- {send: Mix, event: {i: null, l: null, f: 1.5, d: 0.5, s: Ab, b: true}, expect: {out: {insert: [{e: null}]}}}
- {send: Mix, event: {i: -3, l: null, f: 2.0, d: -2.5, s: Ab, b: true}, expect: {out: {insert: [{e: null}]}}}
- {send: Mix, event: {i: null, l: 5000000000, f: null, d: -2.5, s: Ab, b: true}, expect: {out: {insert: [{e: null}]}}}
- {send: Mix, event: {i: 0, l: -2, f: 1.5, d: null, s: '', b: true}, expect: {out: {insert: [{e: false}]}}}
- {send: Mix, event: {i: -3, l: 0, f: 2.0, d: 2.0, s: null, b: true}, expect: {out: {insert: [{e: false}]}}}
- {send: Mix, event: {i: 1, l: 5000000000, f: 2.0, d: 7.75, s: '', b: true}, expect: {out: {insert: [{e: true}]}}}
---
scenario: 'any and all with nulls: i != all (l, 1)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i != all (l, 1) as g from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 0, l: 2, f: null, d: 2.0, s: null, b: null}, expect: {out: {insert: [{g: true}]}}}
- {send: Mix, event: {i: 1, l: 5000000000, f: null, d: -2.5, s: a, b: null}, expect: {out: {insert: [{g: false}]}}}
- {send: Mix, event: {i: 2, l: null, f: 2.0, d: -2.5, s: Ab, b: true}, expect: {out: {insert: [{g: null}]}}}
- {send: Mix, event: {i: null, l: null, f: -0.5, d: -2.5, s: a, b: null}, expect: {out: {insert: [{g: null}]}}}
- {send: Mix, event: {i: 1, l: -2, f: null, d: 0.5, s: '', b: true}, expect: {out: {insert: [{g: false}]}}}
- {send: Mix, event: {i: 2, l: -2, f: 2.0, d: 7.75, s: Ab, b: false}, expect: {out: {insert: [{g: true}]}}}
- {send: Mix, event: {i: 7, l: null, f: null, d: 2.0, s: Ab, b: false}, expect: {out: {insert: [{g: null}]}}}
- {send: Mix, event: {i: 2, l: null, f: 1.5, d: -2.5, s: '', b: false}, expect: {out: {insert: [{g: null}]}}}
---
scenario: 'any and all with nulls: i = all (l, 2)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i = all (l, 2) as h from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 2, l: 2, f: 1.5, d: 7.75, s: '12', b: null}, expect: {out: {insert: [{h: true}]}}}
- {send: Mix, event: {i: 7, l: -2, f: 1.5, d: 7.75, s: '12', b: false}, expect: {out: {insert: [{h: false}]}}}
- {send: Mix, event: {i: 2, l: -2, f: 1.5, d: null, s: '12', b: null}, expect: {out: {insert: [{h: false}]}}}
- {send: Mix, event: {i: null, l: null, f: 1.5, d: 0.5, s: a, b: null}, expect: {out: {insert: [{h: null}]}}}
- {send: Mix, event: {i: 2, l: null, f: -0.5, d: 7.75, s: '12', b: true}, expect: {out: {insert: [{h: null}]}}}
- {send: Mix, event: {i: 1, l: null, f: null, d: null, s: a, b: false}, expect: {out: {insert: [{h: false}]}}}
- {send: Mix, event: {i: 1, l: null, f: -0.5, d: 0.5, s: '', b: false}, expect: {out: {insert: [{h: false}]}}}
- {send: Mix, event: {i: null, l: 2, f: 2.0, d: 7.75, s: '', b: true}, expect: {out: {insert: [{h: null}]}}}
---
scenario: 'any and all with nulls: i != any (l, 2)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i != any (l, 2) as k from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: null, l: null, f: null, d: 0.5, s: Ab, b: true}, expect: {out: {insert: [{k: null}]}}}
- {send: Mix, event: {i: 7, l: 0, f: 1.5, d: null, s: a, b: null}, expect: {out: {insert: [{k: true}]}}}
- {send: Mix, event: {i: -3, l: -2, f: 2.0, d: 2.0, s: a, b: false}, expect: {out: {insert: [{k: true}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: 2.0, d: -2.5, s: '', b: true}, expect: {out: {insert: [{k: true}]}}}
- {send: Mix, event: {i: -3, l: 0, f: 1.5, d: 7.75, s: '12', b: null}, expect: {out: {insert: [{k: true}]}}}
- {send: Mix, event: {i: 7, l: -2, f: 1.5, d: -2.5, s: Ab, b: true}, expect: {out: {insert: [{k: true}]}}}
- {send: Mix, event: {i: 0, l: null, f: null, d: -2.5, s: '12', b: false}, expect: {out: {insert: [{k: true}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: 1.5, d: 7.75, s: null, b: true}, expect: {out: {insert: [{k: true}]}}}
---
scenario: array literals
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select {1, 2, qty} as a, {symbol, 'x'} as b, {1, 2.5} as c, {} as d, qty in ({1, 2}) as e from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: [1, 2, 5], b: [SAP, x], c: [1.0, 2.5], d: [], e: false}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: [1, 2, 2], b: [IBM, x], c: [1.0, 2.5], d: [], e: true}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{a: [1, 2, 10], b: [SAP, x], c: [1.0, 2.5], d: [], e: false}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{a: [1, 2, 2], b: [IBM, x], c: [1.0, 2.5], d: [], e: true}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{a: [1, 2, 5], b: [ACME, x], c: [1.0, 2.5], d: [], e: false}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{a: [1, 2, 2], b: [SAP, x], c: [1.0, 2.5], d: [], e: true}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: [1, 2, 2], b: [IBM, x], c: [1.0, 2.5], d: [], e: true}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: [1, 2, 10], b: [IBM, x], c: [1.0, 2.5], d: [], e: false}]}}}
---
scenario: between with null bounds
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i between l and 5 as a, i not between l and 5 as c, d in [f : 3] as e, d not in (f : 3) as g from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: -3, l: -2, f: -0.5, d: 0.0, s: '', b: true}, expect: {out: {insert: [{a: false, c: true, e: true, g: false}]}}}
- {send: Mix, event: {i: 2, l: null, f: -0.5, d: 2.0, s: a, b: false}, expect: {out: {insert: [{a: false, c: true, e: true, g: false}]}}}
- {send: Mix, event: {i: 0, l: -2, f: 2.0, d: 7.75, s: '', b: null}, expect: {out: {insert: [{a: true, c: false, e: false, g: true}]}}}
- {send: Mix, event: {i: null, l: -2, f: -0.5, d: 0.5, s: Ab, b: null}, expect: {out: {insert: [{a: false, c: false, e: true, g: false}]}}}
- {send: Mix, event: {i: 7, l: 5000000000, f: 2.0, d: 0.5, s: '', b: true}, expect: {out: {insert: [{a: true, c: false, e: false, g: true}]}}}
- {send: Mix, event: {i: null, l: -2, f: 2.0, d: 2.0, s: a, b: true}, expect: {out: {insert: [{a: false, c: false, e: true, g: true}]}}}
- {send: Mix, event: {i: 0, l: 5000000000, f: 1.5, d: 0.0, s: '12', b: true}, expect: {out: {insert: [{a: false, c: true, e: false, g: true}]}}}
- {send: Mix, event: {i: 2, l: 0, f: 1.5, d: null, s: null, b: null}, expect: {out: {insert: [{a: true, c: false, e: false, g: false}]}}}
---
scenario: between on strings and reversed half-open ranges
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select s between 'A' and 'a' as a, i in [7 : 1) as c, i in (7 : 1] as e, s not in ['1' : 'a') as g from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 7, l: 5000000000, f: -0.5, d: 0.5, s: null, b: false}, expect: {out: {insert: [{a: false, c: false, e: true, g: false}]}}}
- {send: Mix, event: {i: -3, l: null, f: 1.5, d: 0.5, s: '', b: null}, expect: {out: {insert: [{a: false, c: false, e: false, g: true}]}}}
- {send: Mix, event: {i: 1, l: 5000000000, f: 1.5, d: 0.5, s: null, b: true}, expect: {out: {insert: [{a: false, c: true, e: false, g: false}]}}}
- {send: Mix, event: {i: 1, l: -2, f: 2.0, d: 0.0, s: '12', b: false}, expect: {out: {insert: [{a: false, c: true, e: false, g: false}]}}}
- {send: Mix, event: {i: 7, l: 5000000000, f: 1.5, d: 0.5, s: null, b: null}, expect: {out: {insert: [{a: false, c: false, e: true, g: false}]}}}
- {send: Mix, event: {i: -3, l: -2, f: null, d: null, s: '', b: false}, expect: {out: {insert: [{a: false, c: false, e: false, g: true}]}}}
- {send: Mix, event: {i: 7, l: 5000000000, f: 2.0, d: -2.5, s: null, b: true}, expect: {out: {insert: [{a: false, c: false, e: true, g: false}]}}}
- {send: Mix, event: {i: 0, l: 5000000000, f: -0.5, d: 0.5, s: a, b: null}, expect: {out: {insert: [{a: true, c: false, e: false, g: true}]}}}
---
scenario: like treats regular-expression signs as text
epl: |
  create schema Text(line string);
  @name('out') select line like 'a.b' as a, line like '%\%' as b, line like '%\_%' as c, line like '' as d, line like '_%_' as e, line like '%,%,%' as f, line like 'hello%' as g from Text;
observe: [out]
steps:
- {send: Text, event: {line: 'a.b'}, expect: {out: {insert: [{a: true, b: true, c: true, d: false, e: true, f: false, g: false}]}}}
- {send: Text, event: {line: axb}, expect: {out: {insert: [{a: false, b: true, c: true, d: false, e: true, f: false, g: false}]}}}
- {send: Text, event: {line: '50%'}, expect: {out: {insert: [{a: false, b: true, c: true, d: false, e: true, f: false, g: false}]}}}
- {send: Text, event: {line: x_y}, expect: {out: {insert: [{a: false, b: true, c: true, d: false, e: true, f: false, g: false}]}}}
- {send: Text, event: {line: ''}, expect: {out: {insert: [{a: false, b: true, c: false, d: true, e: false, f: false, g: false}]}}}
- {send: Text, event: {line: 'a,b,c'}, expect: {out: {insert: [{a: false, b: true, c: true, d: false, e: true, f: true, g: false}]}}}
- {send: Text, event: {line: Hello}, expect: {out: {insert: [{a: false, b: true, c: true, d: false, e: true, f: false, g: false}]}}}
- {send: Text, event: {line: null}, expect: {out: {insert: [{a: null, b: null, c: null, d: null, e: null, f: null, g: null}]}}}
---
scenario: like and regexp on numbers
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i like '%7' as a, d like '%.5' as c, l regexp '5[0]+' as e from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: -3, l: 5000000000, f: 2.0, d: 0.5, s: null, b: true}, expect: {out: {insert: [{a: false, c: true, e: true}]}}}
- {send: Mix, event: {i: 0, l: 0, f: -0.5, d: 0.5, s: Ab, b: false}, expect: {out: {insert: [{a: false, c: true, e: false}]}}}
- {send: Mix, event: {i: 2, l: -2, f: 1.5, d: 0.0, s: Ab, b: null}, expect: {out: {insert: [{a: false, c: false, e: false}]}}}
- {send: Mix, event: {i: 1, l: 5000000000, f: 1.5, d: 0.5, s: a, b: null}, expect: {out: {insert: [{a: false, c: true, e: true}]}}}
- {send: Mix, event: {i: 0, l: 0, f: -0.5, d: 0.0, s: a, b: null}, expect: {out: {insert: [{a: false, c: false, e: false}]}}}
- {send: Mix, event: {i: 7, l: 0, f: null, d: -2.5, s: Ab, b: true}, expect: {out: {insert: [{a: true, c: true, e: false}]}}}
- {send: Mix, event: {i: -3, l: -2, f: 2.0, d: 0.0, s: '', b: true}, expect: {out: {insert: [{a: false, c: false, e: false}]}}}
- {send: Mix, event: {i: 0, l: null, f: -0.5, d: 7.75, s: null, b: false}, expect: {out: {insert: [{a: false, c: false, e: null}]}}}
---
scenario: regexp with a pattern from the event
epl: |
  create schema V(s string, p string);
  @name('out') select s regexp p as a, s not regexp p as b, s not like p as c from V;
observe: [out]
steps:
- {send: V, event: {s: abc, p: 'a.c'}, expect: {out: {insert: [{a: true, b: false, c: true}]}}}
- {send: V, event: {s: abc, p: b}, expect: {out: {insert: [{a: false, b: true, c: true}]}}}
- {send: V, event: {s: abc, p: null}, expect: {out: {insert: [{a: null, b: null, c: null}]}}}
- {send: V, event: {s: null, p: a}, expect: {out: {insert: [{a: null, b: null, c: null}]}}}
- {send: V, event: {s: abc, p: 'a%'}, expect: {out: {insert: [{a: false, b: true, c: false}]}}}
---
scenario: like across line ends
epl: |
  create schema Text(line string);
  @name('out') select line like 'a%b' as a, line like 'a_b' as b, line regexp 'a.b' as c from Text;
observe: [out]
steps:
- {send: Text, event: {line: "a\u000ab"}, expect: {out: {insert: [{a: true, b: true, c: false}]}}}
- {send: Text, event: {line: axb}, expect: {out: {insert: [{a: true, b: true, c: true}]}}}
---
scenario: case on a value with null branches
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select case i when 1 then null when 2 then 'two' else s end as a, case s when null then 0 when 'a' then 1.5 end as c, case when b then i else l end as e from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: null, l: 2, f: null, d: 2.0, s: Ab, b: null}, expect: {out: {insert: [{a: Ab, c: null, e: 2}]}}}
- {send: Mix, event: {i: -3, l: 2, f: null, d: 0.0, s: '12', b: false}, expect: {out: {insert: [{a: '12', c: null, e: 2}]}}}
- {send: Mix, event: {i: 0, l: -2, f: 1.5, d: -2.5, s: a, b: null}, expect: {out: {insert: [{a: a, c: 1.5, e: -2}]}}}
- {send: Mix, event: {i: 7, l: null, f: null, d: -2.5, s: '12', b: null}, expect: {out: {insert: [{a: '12', c: null, e: null}]}}}
- {send: Mix, event: {i: null, l: -2, f: null, d: 0.5, s: '12', b: null}, expect: {out: {insert: [{a: '12', c: null, e: -2}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: 1.5, d: null, s: '12', b: true}, expect: {out: {insert: [{a: '12', c: null, e: -3}]}}}
- {send: Mix, event: {i: 2, l: 2, f: 1.5, d: 0.0, s: null, b: false}, expect: {out: {insert: [{a: two, c: 0.0, e: 2}]}}}
- {send: Mix, event: {i: 7, l: null, f: -0.5, d: -2.5, s: '', b: true}, expect: {out: {insert: [{a: '', c: null, e: 7}]}}}
---
scenario: case compares across numeric types
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select case i when 2.0 then 'x' when l then 'y' end as a, case b when true then 1 when false then 0 else -1 end as c from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 7, l: null, f: 2.0, d: 2.0, s: '12', b: false}, expect: {out: {insert: [{a: null, c: 0}]}}}
- {send: Mix, event: {i: -3, l: 0, f: 2.0, d: null, s: a, b: true}, expect: {out: {insert: [{a: null, c: 1}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: -0.5, d: 7.75, s: '', b: null}, expect: {out: {insert: [{a: x, c: -1}]}}}
- {send: Mix, event: {i: -3, l: 2, f: null, d: 2.0, s: Ab, b: false}, expect: {out: {insert: [{a: null, c: 0}]}}}
- {send: Mix, event: {i: 1, l: -2, f: null, d: 0.5, s: Ab, b: false}, expect: {out: {insert: [{a: null, c: 0}]}}}
- {send: Mix, event: {i: 7, l: null, f: null, d: null, s: a, b: true}, expect: {out: {insert: [{a: null, c: 1}]}}}
- {send: Mix, event: {i: 7, l: 2, f: 1.5, d: 7.75, s: null, b: false}, expect: {out: {insert: [{a: null, c: 0}]}}}
- {send: Mix, event: {i: 7, l: null, f: -0.5, d: 7.75, s: '', b: false}, expect: {out: {insert: [{a: null, c: 0}]}}}
---
scenario: nested case
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select case when qty > 1 then case when price > 10 then 'both' else 'qty' end else case symbol when 'IBM' then 'ibm' end end as a from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{a: qty}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{a: both}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: qty}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{a: qty}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: qty}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{a: qty}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{a: qty}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: both}]}}}
---
scenario: coalesce widens to the widest type
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select coalesce(i, l) as a, coalesce(i, f) as c, coalesce(l, f) as e, coalesce(null, i, d) as g, coalesce(b, false) as h, coalesce(null, null) as k from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 2, l: 5000000000, f: null, d: -2.5, s: '', b: false}, expect: {out: {insert: [{a: 2, c: 2.0, e: 5.0e+9, g: 2.0, h: false, k: null}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: -0.5, d: -2.5, s: '', b: true}, expect: {out: {insert: [{a: -3, c: -3.0, e: 5.0e+9, g: -3.0, h: true, k: null}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: -0.5, d: 2.0, s: Ab, b: null}, expect: {out: {insert: [{a: -3, c: -3.0, e: 5.0e+9, g: -3.0, h: false, k: null}]}}}
- {send: Mix, event: {i: -3, l: -2, f: 1.5, d: -2.5, s: '12', b: null}, expect: {out: {insert: [{a: -3, c: -3.0, e: -2.0, g: -3.0, h: false, k: null}]}}}
- {send: Mix, event: {i: 0, l: null, f: null, d: 0.0, s: '12', b: true}, expect: {out: {insert: [{a: 0, c: 0.0, e: null, g: 0.0, h: true, k: null}]}}}
- {send: Mix, event: {i: null, l: 5000000000, f: 1.5, d: 0.0, s: '', b: true}, expect: {out: {insert: [{a: 5000000000, c: 1.5, e: 5.0e+9, g: 0.0, h: true, k: null}]}}}
- {send: Mix, event: {i: null, l: 2, f: -0.5, d: 0.0, s: null, b: false}, expect: {out: {insert: [{a: 2, c: -0.5, e: 2.0, g: 0.0, h: false, k: null}]}}}
- {send: Mix, event: {i: 2, l: 0, f: -0.5, d: null, s: a, b: null}, expect: {out: {insert: [{a: 2, c: 2.0, e: 0.0, g: 2.0, h: false, k: null}]}}}
---
scenario: cast text to numbers
epl: |
  create schema Text(line string);
  @name('out') select cast(line, int) as a, cast(line, long) as b, cast(line, double) as c, cast(line, float) as d from Text;
observe: [out]
steps:
- {send: Text, event: {line: '12'}, expect: {out: {insert: [{a: 12, b: 12, c: 12.0, d: 12.0}]}}}
- {send: Text, event: {line: '-7'}, expect: {out: {insert: [{a: -7, b: -7, c: -7.0, d: -7.0}]}}}
- {send: Text, event: {line: null}, expect: {out: {insert: [{a: null, b: null, c: null, d: null}]}}}
- {send: Text, event: {line: '+3'}, expect: {out: {insert: [{a: 3, b: 3, c: 3.0, d: 3.0}]}}}
---
scenario: cast text with spaces and suffixes
epl: |
  create schema Text(line string);
  @name('out') select cast(line, long) as b from Text;
observe: [out]
steps:
- {send: Text, event: {line: '12L'}, expect: {out: {insert: [{b: 12}]}}}
- {send: Text, event: {line: ' 7 '}, expect: {out: {insert: [{b: 7}]}}}
- {send: Text, event: {line: '9l'}, expect: {out: {insert: [{b: 9}]}}}
---
scenario: cast text to boolean
epl: |
  create schema Text(line string);
  @name('out') select cast(line, boolean) as a from Text;
observe: [out]
steps:
- {send: Text, event: {line: 'true'}, expect: {out: {insert: [{a: true}]}}}
- {send: Text, event: {line: 'TRUE'}, expect: {out: {insert: [{a: true}]}}}
- {send: Text, event: {line: ' true '}, expect: {out: {insert: [{a: true}]}}}
- {send: Text, event: {line: null}, expect: {out: {insert: [{a: null}]}}}
---
scenario: cast to byte short and char
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select cast(l, int) as a, cast(i * 100, byte) as c, cast(d, short) as e, cast(s, char) as g, cast(i, short) + cast(i, short) as h from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 0, l: -2, f: 2.0, d: 2.0, s: a, b: true}, expect: {out: {insert: [{a: -2, c: 0, e: 2, g: a, h: 0}]}}}
- {send: Mix, event: {i: 2, l: null, f: 2.0, d: 7.75, s: Ab, b: false}, expect: {out: {insert: [{a: null, c: -56, e: 7, g: A, h: 4}]}}}
- {send: Mix, event: {i: 7, l: null, f: -0.5, d: -2.5, s: a, b: true}, expect: {out: {insert: [{a: null, c: -68, e: -2, g: a, h: 14}]}}}
- {send: Mix, event: {i: 2, l: null, f: -0.5, d: 7.75, s: null, b: false}, expect: {out: {insert: [{a: null, c: -56, e: 7, g: null, h: 4}]}}}
- {send: Mix, event: {i: 2, l: 0, f: 1.5, d: -2.5, s: '', b: false}, expect: {out: {insert: [{a: 0, c: -56, e: -2, g: null, h: 4}]}}}
- {send: Mix, event: {i: null, l: 2, f: -0.5, d: 0.5, s: null, b: true}, expect: {out: {insert: [{a: 2, c: null, e: 0, g: null, h: null}]}}}
- {send: Mix, event: {i: 1, l: 5000000000, f: 2.0, d: 2.0, s: '12', b: null}, expect: {out: {insert: [{a: 705032704, c: 100, e: 2, g: '1', h: 2}]}}}
- {send: Mix, event: {i: 7, l: 0, f: 1.5, d: -2.5, s: '', b: null}, expect: {out: {insert: [{a: 0, c: -68, e: -2, g: null, h: 14}]}}}
---
scenario: cast of huge and undefined fractions
epl: |
  create schema V(d double);
  @name('out') select cast(d, int) as a, cast(d, long) as b, cast(d, string) as c from V;
observe: [out]
steps:
- {send: V, event: {d: 1.0e+20}, expect: {out: {insert: [{a: 2147483647, b: 9223372036854775807, c: '1.0E20'}]}}}
- {send: V, event: {d: .nan}, expect: {out: {insert: [{a: 0, b: 0, c: 'NaN'}]}}}
- {send: V, event: {d: -.inf}, expect: {out: {insert: [{a: -2147483648, b: -9223372036854775808, c: '-Infinity'}]}}}
- {send: V, event: {d: -2.9}, expect: {out: {insert: [{a: -2, b: -2, c: '-2.9'}]}}}
- {send: V, event: {d: 1.0e-5}, expect: {out: {insert: [{a: 0, b: 0, c: '1.0E-5'}]}}}
- {send: V, event: {d: 1.2345678e+7}, expect: {out: {insert: [{a: 12345678, b: 12345678, c: '1.2345678E7'}]}}}
---
scenario: 'cast by Java class name: cast(i, java.lang.Long)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select cast(i, java.lang.Long) as a from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 7, l: 5000000000, f: 2.0, d: 0.5, s: '12', b: true}, expect: {out: {insert: [{a: 7}]}}}
- {send: Mix, event: {i: 2, l: 2, f: 2.0, d: 2.0, s: a, b: null}, expect: {out: {insert: [{a: 2}]}}}
- {send: Mix, event: {i: 1, l: 0, f: null, d: 7.75, s: null, b: false}, expect: {out: {insert: [{a: 1}]}}}
- {send: Mix, event: {i: 2, l: -2, f: 2.0, d: 2.0, s: Ab, b: null}, expect: {out: {insert: [{a: 2}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: -0.5, d: null, s: a, b: true}, expect: {out: {insert: [{a: -3}]}}}
- {send: Mix, event: {i: 1, l: null, f: -0.5, d: 0.0, s: null, b: true}, expect: {out: {insert: [{a: 1}]}}}
- {send: Mix, event: {i: 7, l: 2, f: 2.0, d: 7.75, s: '12', b: false}, expect: {out: {insert: [{a: 7}]}}}
- {send: Mix, event: {i: 0, l: -2, f: null, d: null, s: Ab, b: false}, expect: {out: {insert: [{a: 0}]}}}
---
scenario: 'cast by Java class name: cast(i, Double)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select cast(i, Double) as c from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: -3, l: 2, f: null, d: 0.0, s: null, b: null}, expect: {out: {insert: [{c: -3.0}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: 1.5, d: 0.5, s: '12', b: true}, expect: {out: {insert: [{c: 2.0}]}}}
- {send: Mix, event: {i: 2, l: -2, f: 1.5, d: 0.0, s: '12', b: null}, expect: {out: {insert: [{c: 2.0}]}}}
- {send: Mix, event: {i: 0, l: -2, f: 1.5, d: -2.5, s: Ab, b: null}, expect: {out: {insert: [{c: 0.0}]}}}
- {send: Mix, event: {i: 1, l: -2, f: -0.5, d: 0.0, s: '', b: false}, expect: {out: {insert: [{c: 1.0}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: 1.5, d: 0.0, s: a, b: null}, expect: {out: {insert: [{c: 2.0}]}}}
- {send: Mix, event: {i: 0, l: 0, f: null, d: 0.0, s: null, b: true}, expect: {out: {insert: [{c: 0.0}]}}}
- {send: Mix, event: {i: 0, l: -2, f: 2.0, d: -2.5, s: '12', b: false}, expect: {out: {insert: [{c: 0.0}]}}}
---
scenario: 'cast by Java class name: cast(d, integer)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select cast(d, integer) as e from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: null, l: 5000000000, f: -0.5, d: 7.75, s: a, b: false}, expect: {out: {insert: [{e: 7}]}}}
- {send: Mix, event: {i: -3, l: null, f: null, d: 7.75, s: '', b: true}, expect: {out: {insert: [{e: 7}]}}}
- {send: Mix, event: {i: null, l: 2, f: -0.5, d: null, s: '12', b: null}, expect: {out: {insert: [{e: null}]}}}
- {send: Mix, event: {i: 2, l: 2, f: -0.5, d: 2.0, s: a, b: false}, expect: {out: {insert: [{e: 2}]}}}
- {send: Mix, event: {i: null, l: null, f: -0.5, d: 7.75, s: '', b: false}, expect: {out: {insert: [{e: 7}]}}}
- {send: Mix, event: {i: -3, l: null, f: 2.0, d: 7.75, s: '', b: null}, expect: {out: {insert: [{e: 7}]}}}
- {send: Mix, event: {i: 1, l: null, f: 2.0, d: -2.5, s: Ab, b: false}, expect: {out: {insert: [{e: -2}]}}}
- {send: Mix, event: {i: 7, l: 5000000000, f: 2.0, d: -2.5, s: '', b: null}, expect: {out: {insert: [{e: -2}]}}}
---
scenario: 'cast by Java class name: cast(b, String)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select cast(b, String) as g from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 2, l: null, f: 2.0, d: null, s: a, b: true}, expect: {out: {insert: [{g: 'true'}]}}}
- {send: Mix, event: {i: 1, l: null, f: 1.5, d: 0.5, s: null, b: false}, expect: {out: {insert: [{g: 'false'}]}}}
- {send: Mix, event: {i: 7, l: 0, f: 2.0, d: 7.75, s: Ab, b: true}, expect: {out: {insert: [{g: 'true'}]}}}
- {send: Mix, event: {i: null, l: 2, f: -0.5, d: 7.75, s: '', b: true}, expect: {out: {insert: [{g: 'true'}]}}}
- {send: Mix, event: {i: null, l: null, f: -0.5, d: null, s: Ab, b: false}, expect: {out: {insert: [{g: 'false'}]}}}
- {send: Mix, event: {i: 1, l: 2, f: null, d: 7.75, s: '', b: null}, expect: {out: {insert: [{g: null}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: null, d: 7.75, s: null, b: true}, expect: {out: {insert: [{g: 'true'}]}}}
- {send: Mix, event: {i: 2, l: null, f: null, d: -2.5, s: Ab, b: null}, expect: {out: {insert: [{g: null}]}}}
---
scenario: 'cast by Java class name: cast(b, bool)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select cast(b, bool) as k from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 1, l: 5000000000, f: 2.0, d: -2.5, s: '12', b: false}, expect: {out: {insert: [{k: false}]}}}
- {send: Mix, event: {i: -3, l: null, f: null, d: 7.75, s: Ab, b: null}, expect: {out: {insert: [{k: null}]}}}
- {send: Mix, event: {i: -3, l: 2, f: null, d: 2.0, s: '', b: null}, expect: {out: {insert: [{k: null}]}}}
- {send: Mix, event: {i: 1, l: null, f: null, d: null, s: '12', b: null}, expect: {out: {insert: [{k: null}]}}}
- {send: Mix, event: {i: null, l: 5000000000, f: 1.5, d: 2.0, s: '', b: null}, expect: {out: {insert: [{k: null}]}}}
- {send: Mix, event: {i: 7, l: 5000000000, f: 2.0, d: -2.5, s: '', b: true}, expect: {out: {insert: [{k: true}]}}}
- {send: Mix, event: {i: 7, l: null, f: 2.0, d: null, s: '12', b: false}, expect: {out: {insert: [{k: false}]}}}
- {send: Mix, event: {i: 7, l: null, f: 1.5, d: -2.5, s: null, b: true}, expect: {out: {insert: [{k: true}]}}}
---
scenario: cast of an object that has another type
epl: |
  create schema Setting(name string, content java.lang.Object);
  @name('out') select cast(content, int) as a, cast(content, double) as b, cast(content, string) as c from Setting;
observe: [out]
steps:
- {send: Setting, event: {name: a, content: 1}, expect: {out: {insert: [{a: 1, b: 1.0, c: '1'}]}}}
- {send: Setting, event: {name: a, content: 2.5}, expect: {out: {insert: [{a: 2, b: 2.5, c: '2.5'}]}}}
- {send: Setting, event: {name: a, content: '7'}, expect: {out: {insert: [{a: null, b: null, c: '7'}]}}}
- {send: Setting, event: {name: a, content: true}, expect: {out: {insert: [{a: null, b: null, c: 'true'}]}}}
- {send: Setting, event: {name: a, content: null}, expect: {out: {insert: [{a: null, b: null, c: null}]}}}
---
scenario: cast of an object to boolean
epl: |
  create schema Setting(name string, content java.lang.Object);
  @name('out') select cast(content, boolean) as a from Setting;
observe: [out]
steps:
- {send: Setting, event: {name: a, content: true}, expect: {out: {insert: [{a: true}]}}}
- {send: Setting, event: {name: a, content: 1}, expect: {out: {insert: [{a: null}]}}}
- {send: Setting, event: {name: a, content: true}, expect: {out: {insert: [{a: true}]}}}
- {send: Setting, event: {name: b, content: 2.5}, expect: {out: {insert: [{a: null}]}}}
- {send: Setting, event: {name: a, content: true}, expect: {out: {insert: [{a: true}]}}}
- {send: Setting, event: {name: a, content: 2.5}, expect: {out: {insert: [{a: null}]}}}
- {send: Setting, event: {name: b, content: 1}, expect: {out: {insert: [{a: null}]}}}
- {send: Setting, event: {name: b, content: '7'}, expect: {out: {insert: [{a: null}]}}}
---
scenario: cast of null
epl: |
  create schema Probe(name string);
  @name('out') select cast(null, int) as a, cast(null, string) as b from Probe;
observe: [out]
steps:
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: null, b: null}]}}}
---
scenario: cast through BigDecimal
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select cast(cast(price, BigDecimal) * qty, double) as a, cast(price, BigDecimal) > 10 as b, cast(cast(qty, BigInteger) + 1, long) as c, cast(cast(price, java.math.BigDecimal), string) as d from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 25.0, b: true, c: 3, d: '12.5'}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{a: 62.5, b: true, c: 6, d: '12.5'}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 20.0, b: false, c: 3, d: '10'}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 50.0, b: false, c: 6, d: '10'}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 25.0, b: true, c: 3, d: '12.5'}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 20.0, b: false, c: 3, d: '10'}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 10.0, b: false, c: 2, d: '10'}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 110.0, b: true, c: 11, d: '11'}]}}}
---
scenario: cast text to a time with a date format
epl: |
  create schema Text(line string);
  @name('out') select cast(line, long, dateformat: 'yyyy-MM-dd HH:mm') as a from Text;
observe: [out]
steps:
- {send: Text, event: {line: '2020-01-02 03:04'}, expect: {out: {insert: [{a: 1577934240000}]}}}
- {send: Text, event: {line: null}, expect: {out: {insert: [{a: null}]}}}
---
scenario: 'objects compare with values: content = 1'
epl: |
  create schema Setting(name string, content java.lang.Object);
  @name('out') select content = 1 as a from Setting;
observe: [out]
steps:
- {send: Setting, event: {name: b, content: true}, expect: {out: {insert: [{a: false}]}}}
- {send: Setting, event: {name: b, content: 1}, expect: {out: {insert: [{a: true}]}}}
- {send: Setting, event: {name: b, content: 2.5}, expect: {out: {insert: [{a: false}]}}}
- {send: Setting, event: {name: a, content: true}, expect: {out: {insert: [{a: false}]}}}
- {send: Setting, event: {name: a, content: 2.5}, expect: {out: {insert: [{a: false}]}}}
- {send: Setting, event: {name: a, content: '7'}, expect: {out: {insert: [{a: false}]}}}
- {send: Setting, event: {name: a, content: true}, expect: {out: {insert: [{a: false}]}}}
- {send: Setting, event: {name: b, content: 2.5}, expect: {out: {insert: [{a: false}]}}}
---
scenario: 'objects compare with values: content = ''7'''
epl: |
  create schema Setting(name string, content java.lang.Object);
  @name('out') select content = '7' as b from Setting;
observe: [out]
steps:
- {send: Setting, event: {name: b, content: '7'}, expect: {out: {insert: [{b: true}]}}}
- {send: Setting, event: {name: b, content: null}, expect: {out: {insert: [{b: null}]}}}
- {send: Setting, event: {name: a, content: true}, expect: {out: {insert: [{b: false}]}}}
- {send: Setting, event: {name: a, content: 1}, expect: {out: {insert: [{b: false}]}}}
- {send: Setting, event: {name: a, content: '7'}, expect: {out: {insert: [{b: true}]}}}
- {send: Setting, event: {name: b, content: 2.5}, expect: {out: {insert: [{b: false}]}}}
- {send: Setting, event: {name: a, content: null}, expect: {out: {insert: [{b: null}]}}}
- {send: Setting, event: {name: a, content: null}, expect: {out: {insert: [{b: null}]}}}
---
scenario: 'objects compare with values: content is null'
epl: |
  create schema Setting(name string, content java.lang.Object);
  @name('out') select content is null as c from Setting;
observe: [out]
steps:
- {send: Setting, event: {name: a, content: 1}, expect: {out: {insert: [{c: false}]}}}
- {send: Setting, event: {name: b, content: null}, expect: {out: {insert: [{c: true}]}}}
- {send: Setting, event: {name: b, content: null}, expect: {out: {insert: [{c: true}]}}}
- {send: Setting, event: {name: a, content: null}, expect: {out: {insert: [{c: true}]}}}
- {send: Setting, event: {name: b, content: 2.5}, expect: {out: {insert: [{c: false}]}}}
- {send: Setting, event: {name: b, content: null}, expect: {out: {insert: [{c: true}]}}}
- {send: Setting, event: {name: b, content: null}, expect: {out: {insert: [{c: true}]}}}
- {send: Setting, event: {name: a, content: 2.5}, expect: {out: {insert: [{c: false}]}}}
---
scenario: 'instanceof on typed columns: instanceof(i, int)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select instanceof(i, int) as a from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: null, l: -2, f: 1.5, d: 0.5, s: '', b: null}, expect: {out: {insert: [{a: false}]}}}
- {send: Mix, event: {i: 7, l: 5000000000, f: null, d: 0.0, s: '12', b: true}, expect: {out: {insert: [{a: true}]}}}
- {send: Mix, event: {i: 0, l: 2, f: null, d: 7.75, s: null, b: true}, expect: {out: {insert: [{a: true}]}}}
- {send: Mix, event: {i: -3, l: 0, f: -0.5, d: 2.0, s: a, b: false}, expect: {out: {insert: [{a: true}]}}}
- {send: Mix, event: {i: null, l: -2, f: null, d: 0.5, s: '', b: true}, expect: {out: {insert: [{a: false}]}}}
- {send: Mix, event: {i: 7, l: 0, f: null, d: -2.5, s: a, b: null}, expect: {out: {insert: [{a: true}]}}}
- {send: Mix, event: {i: -3, l: -2, f: -0.5, d: 7.75, s: Ab, b: false}, expect: {out: {insert: [{a: true}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: -0.5, d: 2.0, s: a, b: null}, expect: {out: {insert: [{a: true}]}}}
---
scenario: 'instanceof on typed columns: instanceof(l, int, double)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select instanceof(l, int, double) as c from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 1, l: -2, f: 1.5, d: 2.0, s: Ab, b: true}, expect: {out: {insert: [{c: false}]}}}
- {send: Mix, event: {i: 7, l: 2, f: 2.0, d: 0.0, s: null, b: true}, expect: {out: {insert: [{c: false}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: 1.5, d: null, s: null, b: null}, expect: {out: {insert: [{c: false}]}}}
- {send: Mix, event: {i: null, l: 2, f: 2.0, d: -2.5, s: null, b: null}, expect: {out: {insert: [{c: false}]}}}
- {send: Mix, event: {i: 2, l: -2, f: 2.0, d: 2.0, s: '12', b: false}, expect: {out: {insert: [{c: false}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: 1.5, d: 0.5, s: Ab, b: null}, expect: {out: {insert: [{c: false}]}}}
- {send: Mix, event: {i: 2, l: 0, f: 1.5, d: 0.5, s: '', b: null}, expect: {out: {insert: [{c: false}]}}}
- {send: Mix, event: {i: 7, l: 5000000000, f: null, d: 0.5, s: '', b: null}, expect: {out: {insert: [{c: false}]}}}
---
scenario: 'instanceof on typed columns: instanceof(s, java.lang.String)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select instanceof(s, java.lang.String) as e from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: -3, l: 5000000000, f: 2.0, d: null, s: '12', b: true}, expect: {out: {insert: [{e: true}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: -0.5, d: 0.0, s: null, b: true}, expect: {out: {insert: [{e: false}]}}}
- {send: Mix, event: {i: 0, l: -2, f: -0.5, d: 2.0, s: null, b: true}, expect: {out: {insert: [{e: false}]}}}
- {send: Mix, event: {i: null, l: -2, f: -0.5, d: 2.0, s: '12', b: null}, expect: {out: {insert: [{e: true}]}}}
- {send: Mix, event: {i: 7, l: 0, f: 1.5, d: 7.75, s: null, b: true}, expect: {out: {insert: [{e: false}]}}}
- {send: Mix, event: {i: 0, l: null, f: 1.5, d: 7.75, s: '', b: false}, expect: {out: {insert: [{e: true}]}}}
- {send: Mix, event: {i: 0, l: 2, f: 2.0, d: 7.75, s: '12', b: null}, expect: {out: {insert: [{e: true}]}}}
- {send: Mix, event: {i: null, l: null, f: 2.0, d: null, s: Ab, b: true}, expect: {out: {insert: [{e: true}]}}}
---
scenario: 'instanceof on typed columns: instanceof(f, float)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select instanceof(f, float) as h from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 7, l: null, f: -0.5, d: 2.0, s: '12', b: true}, expect: {out: {insert: [{h: true}]}}}
- {send: Mix, event: {i: null, l: 0, f: 1.5, d: 2.0, s: '12', b: true}, expect: {out: {insert: [{h: true}]}}}
- {send: Mix, event: {i: null, l: 2, f: 2.0, d: 0.0, s: Ab, b: null}, expect: {out: {insert: [{h: true}]}}}
- {send: Mix, event: {i: -3, l: 2, f: -0.5, d: -2.5, s: '', b: true}, expect: {out: {insert: [{h: true}]}}}
- {send: Mix, event: {i: null, l: -2, f: null, d: 0.0, s: '', b: false}, expect: {out: {insert: [{h: false}]}}}
- {send: Mix, event: {i: 0, l: -2, f: -0.5, d: null, s: Ab, b: false}, expect: {out: {insert: [{h: true}]}}}
- {send: Mix, event: {i: 0, l: 5000000000, f: 1.5, d: null, s: null, b: false}, expect: {out: {insert: [{h: true}]}}}
- {send: Mix, event: {i: -3, l: 2, f: null, d: -2.5, s: '12', b: false}, expect: {out: {insert: [{h: false}]}}}
---
scenario: 'instanceof on typed columns: instanceof(null, string)'
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select instanceof(null, string) as k from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 7, l: 2, f: 1.5, d: 7.75, s: null, b: false}, expect: {out: {insert: [{k: false}]}}}
- {send: Mix, event: {i: 2, l: 2, f: 2.0, d: -2.5, s: '', b: false}, expect: {out: {insert: [{k: false}]}}}
- {send: Mix, event: {i: 1, l: 0, f: -0.5, d: -2.5, s: a, b: null}, expect: {out: {insert: [{k: false}]}}}
- {send: Mix, event: {i: 0, l: -2, f: 1.5, d: -2.5, s: '12', b: true}, expect: {out: {insert: [{k: false}]}}}
- {send: Mix, event: {i: -3, l: 5000000000, f: 2.0, d: -2.5, s: a, b: true}, expect: {out: {insert: [{k: false}]}}}
- {send: Mix, event: {i: 7, l: null, f: null, d: -2.5, s: a, b: true}, expect: {out: {insert: [{k: false}]}}}
- {send: Mix, event: {i: -3, l: 0, f: null, d: null, s: '', b: false}, expect: {out: {insert: [{k: false}]}}}
- {send: Mix, event: {i: 1, l: 0, f: -0.5, d: -2.5, s: Ab, b: null}, expect: {out: {insert: [{k: false}]}}}
---
scenario: typeof of events and values
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select typeof(m) as a, typeof(i) as c, typeof(s) as e, typeof(d + 1) as g, typeof(b) as h from Mix as m;
observe: [out]
steps:
- {send: Mix, event: {i: 2, l: 2, f: 2.0, d: null, s: '12', b: true}, expect: {out: {insert: [{a: Mix, c: Integer, e: String, g: null, h: Boolean}]}}}
- {send: Mix, event: {i: 1, l: -2, f: 2.0, d: 2.0, s: Ab, b: null}, expect: {out: {insert: [{a: Mix, c: Integer, e: String, g: Double, h: null}]}}}
- {send: Mix, event: {i: 7, l: 5000000000, f: null, d: 0.5, s: null, b: true}, expect: {out: {insert: [{a: Mix, c: Integer, e: null, g: Double, h: Boolean}]}}}
- {send: Mix, event: {i: 7, l: 2, f: 1.5, d: 7.75, s: a, b: false}, expect: {out: {insert: [{a: Mix, c: Integer, e: String, g: Double, h: Boolean}]}}}
- {send: Mix, event: {i: 0, l: 2, f: -0.5, d: 7.75, s: '', b: null}, expect: {out: {insert: [{a: Mix, c: Integer, e: String, g: Double, h: null}]}}}
- {send: Mix, event: {i: 1, l: 0, f: 2.0, d: -2.5, s: '12', b: null}, expect: {out: {insert: [{a: Mix, c: Integer, e: String, g: Double, h: null}]}}}
- {send: Mix, event: {i: null, l: 5000000000, f: 1.5, d: null, s: null, b: null}, expect: {out: {insert: [{a: Mix, c: null, e: null, g: null, h: null}]}}}
- {send: Mix, event: {i: 7, l: -2, f: -0.5, d: null, s: '', b: true}, expect: {out: {insert: [{a: Mix, c: Integer, e: String, g: null, h: Boolean}]}}}
---
scenario: typeof of a dynamic value and a nested event
epl: |
  create schema Setting(name string, content java.lang.Object);
  @name('out') select typeof(content) as a, typeof(content?) as b from Setting;
observe: [out]
steps:
- {send: Setting, event: {name: b, content: 1}, expect: {out: {insert: [{a: Integer, b: Integer}]}}}
- {send: Setting, event: {name: a, content: null}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Setting, event: {name: b, content: '7'}, expect: {out: {insert: [{a: String, b: String}]}}}
- {send: Setting, event: {name: b, content: null}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Setting, event: {name: b, content: 2.5}, expect: {out: {insert: [{a: Double, b: Double}]}}}
- {send: Setting, event: {name: a, content: 2.5}, expect: {out: {insert: [{a: Double, b: Double}]}}}
- {send: Setting, event: {name: b, content: 2.5}, expect: {out: {insert: [{a: Double, b: Double}]}}}
- {send: Setting, event: {name: a, content: true}, expect: {out: {insert: [{a: Boolean, b: Boolean}]}}}
---
scenario: min and max widen and pass nulls on
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select min(i, l) as a, max(f, d) as c, max(i, f) as e, min(i, 1, 2.5) as g from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 2, l: 0, f: 1.5, d: 0.0, s: a, b: false}, expect: {out: {insert: [{a: 0, c: 1.5, e: 2.0, g: 1.0}]}}}
- {send: Mix, event: {i: -3, l: null, f: null, d: 0.0, s: Ab, b: false}, expect: {out: {insert: [{a: null, c: null, e: null, g: -3.0}]}}}
- {send: Mix, event: {i: 2, l: -2, f: 1.5, d: 2.0, s: a, b: true}, expect: {out: {insert: [{a: -2, c: 2.0, e: 2.0, g: 1.0}]}}}
- {send: Mix, event: {i: 0, l: 5000000000, f: 2.0, d: null, s: null, b: true}, expect: {out: {insert: [{a: 0, c: null, e: 2.0, g: 0.0}]}}}
- {send: Mix, event: {i: -3, l: -2, f: 1.5, d: null, s: null, b: true}, expect: {out: {insert: [{a: -3, c: null, e: 1.5, g: -3.0}]}}}
- {send: Mix, event: {i: null, l: 0, f: 2.0, d: -2.5, s: '', b: false}, expect: {out: {insert: [{a: null, c: 2.0, e: null, g: null}]}}}
- {send: Mix, event: {i: 1, l: 5000000000, f: -0.5, d: null, s: '', b: null}, expect: {out: {insert: [{a: 1, c: null, e: 1.0, g: 1.0}]}}}
- {send: Mix, event: {i: -3, l: -2, f: 1.5, d: 7.75, s: a, b: false}, expect: {out: {insert: [{a: -3, c: 7.75, e: 1.5, g: -3.0}]}}}
---
scenario: 'dynamic properties in depth: body.a?'
epl: |
  create schema Message(id int, body java.util.Map);
  @name('out') select body.a? as a from Message;
observe: [out]
steps:
- {send: Message, event: {id: 1, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{a: 2.5}]}}}
- {send: Message, event: {id: 2, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{a: 2.5}]}}}
- {send: Message, event: {id: 3, body: {b: null}}, expect: {out: {insert: [{a: null}]}}}
- {send: Message, event: {id: 4, body: {a: 1, b: x}}, expect: {out: {insert: [{a: 1}]}}}
- {send: Message, event: {id: 5, body: {}}, expect: {out: {insert: [{a: null}]}}}
- {send: Message, event: {id: 6, body: null}, expect: {out: {insert: [{a: null}]}}}
- {send: Message, event: {id: 7, body: null}, expect: {out: {insert: [{a: null}]}}}
- {send: Message, event: {id: 8, body: {}}, expect: {out: {insert: [{a: null}]}}}
---
scenario: 'dynamic properties in depth: body.c?.d'
epl: |
  create schema Message(id int, body java.util.Map);
  @name('out') select body.c?.d as c from Message;
observe: [out]
steps:
- {send: Message, event: {id: 1, body: null}, expect: {out: {insert: [{c: null}]}}}
- {send: Message, event: {id: 2, body: {}}, expect: {out: {insert: [{c: null}]}}}
- {send: Message, event: {id: 3, body: {}}, expect: {out: {insert: [{c: null}]}}}
- {send: Message, event: {id: 4, body: {a: 1, b: x}}, expect: {out: {insert: [{c: null}]}}}
- {send: Message, event: {id: 5, body: {a: 1, b: x}}, expect: {out: {insert: [{c: null}]}}}
- {send: Message, event: {id: 6, body: null}, expect: {out: {insert: [{c: null}]}}}
- {send: Message, event: {id: 7, body: {a: 1, b: x}}, expect: {out: {insert: [{c: null}]}}}
- {send: Message, event: {id: 8, body: {}}, expect: {out: {insert: [{c: null}]}}}
---
scenario: 'dynamic properties in depth: exists(body.b?)'
epl: |
  create schema Message(id int, body java.util.Map);
  @name('out') select exists(body.b?) as d from Message;
observe: [out]
steps:
- {send: Message, event: {id: 1, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{d: false}]}}}
- {send: Message, event: {id: 2, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{d: false}]}}}
- {send: Message, event: {id: 3, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{d: false}]}}}
- {send: Message, event: {id: 4, body: {b: null}}, expect: {out: {insert: [{d: true}]}}}
- {send: Message, event: {id: 5, body: {a: 1, b: x}}, expect: {out: {insert: [{d: true}]}}}
- {send: Message, event: {id: 6, body: null}, expect: {out: {insert: [{d: false}]}}}
- {send: Message, event: {id: 7, body: {a: 1, b: x}}, expect: {out: {insert: [{d: true}]}}}
- {send: Message, event: {id: 8, body: null}, expect: {out: {insert: [{d: false}]}}}
---
scenario: 'dynamic properties in depth: exists(body.c?.d)'
epl: |
  create schema Message(id int, body java.util.Map);
  @name('out') select exists(body.c?.d) as e from Message;
observe: [out]
steps:
- {send: Message, event: {id: 1, body: {b: null}}, expect: {out: {insert: [{e: false}]}}}
- {send: Message, event: {id: 2, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{e: true}]}}}
- {send: Message, event: {id: 3, body: {a: 1, b: x}}, expect: {out: {insert: [{e: false}]}}}
- {send: Message, event: {id: 4, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{e: true}]}}}
- {send: Message, event: {id: 5, body: {a: 1, b: x}}, expect: {out: {insert: [{e: false}]}}}
- {send: Message, event: {id: 6, body: {b: null}}, expect: {out: {insert: [{e: false}]}}}
- {send: Message, event: {id: 7, body: null}, expect: {out: {insert: [{e: false}]}}}
- {send: Message, event: {id: 8, body: {b: null}}, expect: {out: {insert: [{e: false}]}}}
---
scenario: 'dynamic properties in depth: exists(body(''a''))'
epl: |
  create schema Message(id int, body java.util.Map);
  @name('out') select exists(body('a')) as f from Message;
observe: [out]
steps:
- {send: Message, event: {id: 1, body: {a: 1, b: x}}, expect: {out: {insert: [{f: true}]}}}
- {send: Message, event: {id: 2, body: {}}, expect: {out: {insert: [{f: false}]}}}
- {send: Message, event: {id: 3, body: null}, expect: {out: {insert: [{f: false}]}}}
- {send: Message, event: {id: 4, body: {}}, expect: {out: {insert: [{f: false}]}}}
- {send: Message, event: {id: 5, body: null}, expect: {out: {insert: [{f: false}]}}}
- {send: Message, event: {id: 6, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{f: true}]}}}
- {send: Message, event: {id: 7, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{f: true}]}}}
- {send: Message, event: {id: 8, body: null}, expect: {out: {insert: [{f: false}]}}}
---
scenario: 'dynamic properties in depth: body(''b'')'
epl: |
  create schema Message(id int, body java.util.Map);
  @name('out') select body('b') as g from Message;
observe: [out]
steps:
- {send: Message, event: {id: 1, body: null}, expect: {out: {insert: [{g: null}]}}}
- {send: Message, event: {id: 2, body: {}}, expect: {out: {insert: [{g: null}]}}}
- {send: Message, event: {id: 3, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{g: null}]}}}
- {send: Message, event: {id: 4, body: {a: 1, b: x}}, expect: {out: {insert: [{g: x}]}}}
- {send: Message, event: {id: 5, body: null}, expect: {out: {insert: [{g: null}]}}}
- {send: Message, event: {id: 6, body: {b: null}}, expect: {out: {insert: [{g: null}]}}}
- {send: Message, event: {id: 7, body: {}}, expect: {out: {insert: [{g: null}]}}}
- {send: Message, event: {id: 8, body: {b: null}}, expect: {out: {insert: [{g: null}]}}}
---
scenario: a dynamic property in conditions
epl: |
  create schema Message(id int, body java.util.Map);
  @name('out') select id from Message where cast(body.a?, double) > 1 or body.b? = 'x';
observe: [out]
steps:
- {send: Message, event: {id: 1, body: {b: null}}}
- {send: Message, event: {id: 2, body: {b: null}}}
- {send: Message, event: {id: 3, body: {a: 2.5, c: {d: 4}}}, expect: {out: {insert: [{id: 3}]}}}
- {send: Message, event: {id: 4, body: {a: 1, b: x}}, expect: {out: {insert: [{id: 4}]}}}
- {send: Message, event: {id: 5, body: {}}}
- {send: Message, event: {id: 6, body: {a: 1, b: x}}, expect: {out: {insert: [{id: 6}]}}}
- {send: Message, event: {id: 7, body: {}}}
- {send: Message, event: {id: 8, body: {a: 1, b: x}}, expect: {out: {insert: [{id: 8}]}}}
---
scenario: dynamic indexed and mapped properties
epl: |
  create schema Post(topic string, tags string[], codes int[]);
  @name('out') select codes[0]? as a, tags[5]? as b, exists(codes[1]?) as c, nothing[0]? as d, nothing('k')? as e from Post;
observe: [out]
steps:
- {send: Post, event: {topic: b, tags: null, codes: []}, expect: {out: {insert: [{a: null, b: null, c: false, d: null, e: null}]}}}
- {send: Post, event: {topic: null, tags: [], codes: null}, expect: {out: {insert: [{a: null, b: null, c: false, d: null, e: null}]}}}
- {send: Post, event: {topic: null, tags: [], codes: null}, expect: {out: {insert: [{a: null, b: null, c: false, d: null, e: null}]}}}
- {send: Post, event: {topic: null, tags: [c], codes: [1, 2, 3]}, expect: {out: {insert: [{a: 1, b: null, c: true, d: null, e: null}]}}}
- {send: Post, event: {topic: a, tags: [c], codes: []}, expect: {out: {insert: [{a: null, b: null, c: false, d: null, e: null}]}}}
- {send: Post, event: {topic: b, tags: [a, b], codes: null}, expect: {out: {insert: [{a: null, b: null, c: false, d: null, e: null}]}}}
- {send: Post, event: {topic: null, tags: [a, b], codes: [2]}, expect: {out: {insert: [{a: 2, b: null, c: false, d: null, e: null}]}}}
- {send: Post, event: {topic: null, tags: null, codes: []}, expect: {out: {insert: [{a: null, b: null, c: false, d: null, e: null}]}}}
---
scenario: an index may be an expression
epl: |
  create schema V(i int, codes int[]);
  @name('out') select codes[i] as a, codes[i - 1] as b from V;
observe: [out]
steps:
- {send: V, event: {i: 1, codes: [5, 6, 7]}, expect: {out: {insert: [{a: 6, b: 5}]}}}
- {send: V, event: {i: 2, codes: [5, 6, 7]}, expect: {out: {insert: [{a: 7, b: 6}]}}}
---
scenario: an index in parentheses and a computed key
epl: |
  create schema V(k string, attrs java.util.Map);
  @name('out') select attrs(k) as a, attrs(k || 'x') as b, attrs.get(k) as c, attrs.containsKey('p') as d, attrs.size() as e from V;
observe: [out]
steps:
- {send: V, event: {k: p, attrs: {p: 1, px: 2}}, expect: {out: {insert: [{a: 1, b: 2, c: 1, d: true, e: 2}]}}}
- {send: V, event: {k: q, attrs: {p: 1}}, expect: {out: {insert: [{a: null, b: null, c: null, d: true, e: 1}]}}}
---
scenario: arrays have size and get
epl: |
  create schema Post(topic string, tags string[], codes int[]);
  @name('out') select codes.size() as a, tags.get(0) as b, codes as c from Post;
observe: [out]
steps:
- {send: Post, event: {topic: null, tags: null, codes: [2]}, expect: {out: {insert: [{a: 1, b: null, c: [2]}]}}}
- {send: Post, event: {topic: a, tags: [], codes: []}, expect: {out: {insert: [{a: 0, b: null, c: []}]}}}
- {send: Post, event: {topic: null, tags: [a, b], codes: null}, expect: {out: {insert: [{a: null, b: a, c: null}]}}}
- {send: Post, event: {topic: b, tags: [a, b], codes: [1, 2, 3]}, expect: {out: {insert: [{a: 3, b: a, c: [1, 2, 3]}]}}}
- {send: Post, event: {topic: null, tags: [a, b], codes: [2]}, expect: {out: {insert: [{a: 1, b: a, c: [2]}]}}}
- {send: Post, event: {topic: null, tags: null, codes: null}, expect: {out: {insert: [{a: null, b: null, c: null}]}}}
- {send: Post, event: {topic: b, tags: [], codes: [2]}, expect: {out: {insert: [{a: 1, b: null, c: [2]}]}}}
- {send: Post, event: {topic: b, tags: [a, b], codes: null}, expect: {out: {insert: [{a: null, b: a, c: null}]}}}
---
scenario: nested events that are null
epl: |
  create schema Address(city string, zip int);
  create schema Delivery(id int, dest Address);
  @name('out') select dest.city as a, dest.zip + 1 as b, dest is null as c, dest.city.length() as d, exists(dest.city) as e from Delivery;
observe: [out]
steps:
- {send: Delivery, event: {id: 1, dest: {zip: 3}}, expect: {out: {insert: [{a: null, b: 4, c: false, d: null, e: true}]}}}
- {send: Delivery, event: {id: 2, dest: {city: Oslo, zip: 1}}, expect: {out: {insert: [{a: Oslo, b: 2, c: false, d: 4, e: true}]}}}
- {send: Delivery, event: {id: 3, dest: null}, expect: {out: {insert: [{a: null, b: null, c: true, d: null, e: false}]}}}
- {send: Delivery, event: {id: 4, dest: {zip: 3}}, expect: {out: {insert: [{a: null, b: 4, c: false, d: null, e: true}]}}}
- {send: Delivery, event: {id: 5, dest: null}, expect: {out: {insert: [{a: null, b: null, c: true, d: null, e: false}]}}}
- {send: Delivery, event: {id: 6, dest: {zip: 3}}, expect: {out: {insert: [{a: null, b: 4, c: false, d: null, e: true}]}}}
- {send: Delivery, event: {id: 7, dest: {city: Oslo, zip: 1}}, expect: {out: {insert: [{a: Oslo, b: 2, c: false, d: 4, e: true}]}}}
- {send: Delivery, event: {id: 8, dest: {city: Oslo, zip: 1}}, expect: {out: {insert: [{a: Oslo, b: 2, c: false, d: 4, e: true}]}}}
---
scenario: a nested event expands with a star
epl: |
  create schema Address(city string, zip int);
  create schema Delivery(id int, dest Address);
  @name('out') select dest.* from Delivery(dest is not null);
observe: [out]
steps:
- {send: Delivery, event: {id: 1, dest: {city: Rome, zip: 2}}, expect: {out: {insert: [{city: Rome, zip: 2}]}}}
- {send: Delivery, event: {id: 2, dest: {zip: 3}}, expect: {out: {insert: [{city: null, zip: 3}]}}}
- {send: Delivery, event: {id: 3, dest: {city: Oslo, zip: 1}}, expect: {out: {insert: [{city: Oslo, zip: 1}]}}}
- {send: Delivery, event: {id: 4, dest: null}}
- {send: Delivery, event: {id: 5, dest: {zip: 3}}, expect: {out: {insert: [{city: null, zip: 3}]}}}
- {send: Delivery, event: {id: 6, dest: {city: Oslo, zip: 1}}, expect: {out: {insert: [{city: Oslo, zip: 1}]}}}
- {send: Delivery, event: {id: 7, dest: {city: Rome, zip: 2}}, expect: {out: {insert: [{city: Rome, zip: 2}]}}}
- {send: Delivery, event: {id: 8, dest: {city: Rome, zip: 2}}, expect: {out: {insert: [{city: Rome, zip: 2}]}}}
---
scenario: 'an array of events as a column: items'
epl: |
  create schema Item(sku string, units int);
  create schema Cart(id int, items Item[]);
  @name('out') select items from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: 1, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{items: [{sku: a, units: 1}, {sku: b, units: 2}]}]}}}
- {send: Cart, event: {id: 2, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{items: [{sku: a, units: 1}, {sku: b, units: 2}]}]}}}
- {send: Cart, event: {id: 3, items: []}, expect: {out: {insert: [{items: []}]}}}
- {send: Cart, event: {id: 4, items: []}, expect: {out: {insert: [{items: []}]}}}
- {send: Cart, event: {id: 5, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{items: [{sku: a, units: 1}, {sku: b, units: 2}]}]}}}
- {send: Cart, event: {id: 6, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{items: [{sku: a, units: 1}, {sku: b, units: 2}]}]}}}
- {send: Cart, event: {id: 7, items: []}, expect: {out: {insert: [{items: []}]}}}
- {send: Cart, event: {id: 8, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{items: [{sku: a, units: 1}, {sku: b, units: 2}]}]}}}
---
scenario: 'an array of events as a column: items[0]'
epl: |
  create schema Item(sku string, units int);
  create schema Cart(id int, items Item[]);
  @name('out') select items[0] as head from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: 1, items: [{sku: c, units: 5}]}, expect: {out: {insert: [{head: {sku: c, units: 5}}]}}}
- {send: Cart, event: {id: 2, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{head: {sku: a, units: 1}}]}}}
- {send: Cart, event: {id: 3, items: []}, expect: {out: {insert: [{head: null}]}}}
- {send: Cart, event: {id: 4, items: []}, expect: {out: {insert: [{head: null}]}}}
- {send: Cart, event: {id: 5, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{head: {sku: a, units: 1}}]}}}
- {send: Cart, event: {id: 6, items: []}, expect: {out: {insert: [{head: null}]}}}
- {send: Cart, event: {id: 7, items: [{sku: c, units: 5}]}, expect: {out: {insert: [{head: {sku: c, units: 5}}]}}}
- {send: Cart, event: {id: 8, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{head: {sku: a, units: 1}}]}}}
---
scenario: 'an array of events as a column: items[1].units'
epl: |
  create schema Item(sku string, units int);
  create schema Cart(id int, items Item[]);
  @name('out') select items[1].units as n from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: 1, items: []}, expect: {out: {insert: [{'n': null}]}}}
- {send: Cart, event: {id: 2, items: []}, expect: {out: {insert: [{'n': null}]}}}
- {send: Cart, event: {id: 3, items: [{sku: c, units: 5}]}, expect: {out: {insert: [{'n': null}]}}}
- {send: Cart, event: {id: 4, items: [{sku: c, units: 5}]}, expect: {out: {insert: [{'n': null}]}}}
- {send: Cart, event: {id: 5, items: [{sku: c, units: 5}]}, expect: {out: {insert: [{'n': null}]}}}
- {send: Cart, event: {id: 6, items: [{sku: c, units: 5}]}, expect: {out: {insert: [{'n': null}]}}}
- {send: Cart, event: {id: 7, items: []}, expect: {out: {insert: [{'n': null}]}}}
- {send: Cart, event: {id: 8, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{'n': 2}]}}}
---
scenario: the type name qualifies a property
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select Trade.symbol, Trade.qty * 2 as q from Trade where Trade.price > 10;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'Trade.symbol': IBM, q: 20}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{'Trade.symbol': ACME, q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{'Trade.symbol': IBM, q: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{'Trade.symbol': ACME, q: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{'Trade.symbol': ACME, q: 4}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{'Trade.symbol': SAP, q: 4}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{'Trade.symbol': IBM, q: 20}]}}}
---
scenario: string methods
epl: |
  create schema Text(line string);
  @name('out') select line.isEmpty() as a, line.trim().length() as b, line.lastIndexOf('l') as c, line.replaceAll('[a-z]', '*') as d, line.matches('.*b.*') as e, line.equalsIgnoreCase('A.B') as f, line.compareTo('a') as g, line.split(',') as h, line.equals('a.b') as i, line.hashCode() as j from Text;
observe: [out]
steps:
- {send: Text, event: {line: 'Hello World'}, expect: {out: {insert: [{a: false, b: 11, c: 9, d: 'H**** W****', e: false, f: false, g: -25, h: ['Hello World'], i: false, j: -862545276}]}}}
- {send: Text, event: {line: ' a,b,c '}, expect: {out: {insert: [{a: false, b: 5, c: -1, d: ' *,*,* ', e: true, f: false, g: -65, h: [' a', b, 'c '], i: false, j: 1155974194}]}}}
- {send: Text, event: {line: '50%'}, expect: {out: {insert: [{a: false, b: 3, c: -1, d: '50%', e: false, f: false, g: -44, h: ['50%'], i: false, j: 52458}]}}}
- {send: Text, event: {line: 'Hello World'}, expect: {out: {insert: [{a: false, b: 11, c: 9, d: 'H**** W****', e: false, f: false, g: -25, h: ['Hello World'], i: false, j: -862545276}]}}}
- {send: Text, event: {line: ''}, expect: {out: {insert: [{a: true, b: 0, c: -1, d: '', e: false, f: false, g: -1, h: [''], i: false, j: 0}]}}}
- {send: Text, event: {line: x_y}, expect: {out: {insert: [{a: false, b: 3, c: -1, d: '*_*', e: false, f: false, g: 23, h: [x_y], i: false, j: 118386}]}}}
- {send: Text, event: {line: x_y}, expect: {out: {insert: [{a: false, b: 3, c: -1, d: '*_*', e: false, f: false, g: 23, h: [x_y], i: false, j: 118386}]}}}
- {send: Text, event: {line: 'Hello World'}, expect: {out: {insert: [{a: false, b: 11, c: 9, d: 'H**** W****', e: false, f: false, g: -25, h: ['Hello World'], i: false, j: -862545276}]}}}
---
scenario: a character from a string
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol.charAt(0) as a, symbol.substring(1).toLowerCase().concat('!') as b, symbol.indexOf('M', 1) as c, (symbol || 'x').length() as d from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{a: A, b: 'cme!', c: 2, d: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{a: I, b: 'bm!', c: 2, d: 4}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{a: S, b: 'ap!', c: -1, d: 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{a: I, b: 'bm!', c: 2, d: 4}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{a: S, b: 'ap!', c: -1, d: 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: I, b: 'bm!', c: 2, d: 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: I, b: 'bm!', c: 2, d: 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: I, b: 'bm!', c: 2, d: 4}]}}}
---
scenario: methods of a null string give null
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select s.length() as a, s.toUpperCase() as c, s.startsWith('a') as e from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: 0, l: -2, f: 1.5, d: null, s: null, b: false}, expect: {out: {insert: [{a: null, c: null, e: null}]}}}
- {send: Mix, event: {i: 7, l: null, f: 1.5, d: 2.0, s: Ab, b: true}, expect: {out: {insert: [{a: 2, c: AB, e: false}]}}}
- {send: Mix, event: {i: 7, l: -2, f: 2.0, d: null, s: '12', b: true}, expect: {out: {insert: [{a: 2, c: '12', e: false}]}}}
- {send: Mix, event: {i: 1, l: 2, f: 2.0, d: null, s: '12', b: false}, expect: {out: {insert: [{a: 2, c: '12', e: false}]}}}
- {send: Mix, event: {i: null, l: 0, f: 1.5, d: null, s: Ab, b: null}, expect: {out: {insert: [{a: 2, c: AB, e: false}]}}}
- {send: Mix, event: {i: null, l: 5000000000, f: 1.5, d: null, s: null, b: null}, expect: {out: {insert: [{a: null, c: null, e: null}]}}}
- {send: Mix, event: {i: 0, l: 2, f: 1.5, d: 0.5, s: '', b: true}, expect: {out: {insert: [{a: 0, c: '', e: false}]}}}
- {send: Mix, event: {i: -3, l: 0, f: 2.0, d: 7.75, s: a, b: null}, expect: {out: {insert: [{a: 1, c: A, e: true}]}}}
---
scenario: methods of numbers
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select price.intValue() as a, qty.toString() as b, qty.doubleValue() as c, price.isNaN() as d, qty.compareTo(2) as e from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 12, b: '10', c: 10.0, d: false, e: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 9, b: '2', c: 2.0, d: false, e: 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 20, b: '1', c: 1.0, d: false, e: -1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 10, b: '5', c: 5.0, d: false, e: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 11, b: '1', c: 1.0, d: false, e: -1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 9, b: '2', c: 2.0, d: false, e: 0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 12, b: '2', c: 2.0, d: false, e: 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 20, b: '5', c: 5.0, d: false, e: 1}]}}}
---
scenario: static methods of the boxed types
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select Integer.parseInt('4' || '2') as a, String.valueOf(qty) as b, Double.isNaN(price) as c, Long.toHexString(qty) as d, Integer.toString(qty) as e, Double.compare(price, 10) as f, Boolean.parseBoolean('true') as g, Integer.valueOf(qty) as h from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{a: 42, b: '5', c: false, d: '5', e: '5', f: -1, g: true, h: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 42, b: '5', c: false, d: '5', e: '5', f: 1, g: true, h: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 42, b: '1', c: false, d: '1', e: '1', f: 1, g: true, h: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 42, b: '5', c: false, d: '5', e: '5', f: 0, g: true, h: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 42, b: '1', c: false, d: '1', e: '1', f: 0, g: true, h: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{a: 42, b: '2', c: false, d: '2', e: '2', f: 1, g: true, h: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 42, b: '2', c: false, d: '2', e: '2', f: 0, g: true, h: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{a: 42, b: '1', c: false, d: '1', e: '1', f: 1, g: true, h: 1}]}}}
---
scenario: static constants
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select Math.PI * qty as a, Integer.MAX_VALUE as b, Long.MIN_VALUE as c, Double.NaN as d, java.lang.Math.E as e, Double.POSITIVE_INFINITY as f from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 31.41592653589793, b: 2147483647, c: -9223372036854775808, d: .nan, e: 2.718281828459045, f: .inf}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 6.283185307179586, b: 2147483647, c: -9223372036854775808, d: .nan, e: 2.718281828459045, f: .inf}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 31.41592653589793, b: 2147483647, c: -9223372036854775808, d: .nan, e: 2.718281828459045, f: .inf}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: 3.141592653589793, b: 2147483647, c: -9223372036854775808, d: .nan, e: 2.718281828459045, f: .inf}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 3.141592653589793, b: 2147483647, c: -9223372036854775808, d: .nan, e: 2.718281828459045, f: .inf}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 31.41592653589793, b: 2147483647, c: -9223372036854775808, d: .nan, e: 2.718281828459045, f: .inf}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 31.41592653589793, b: 2147483647, c: -9223372036854775808, d: .nan, e: 2.718281828459045, f: .inf}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 6.283185307179586, b: 2147483647, c: -9223372036854775808, d: .nan, e: 2.718281828459045, f: .inf}]}}}
---
scenario: more of Math
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select Math.signum(price - 10) as a, Math.exp(qty) as b, Math.log(price) as c, Math.floorMod(-qty, 3) as d, Math.rint(price) as e, Math.hypot(qty, price) as f, Math.round(price * 1.0f) as g, java.lang.Math.cbrt(qty) as h, Math.round(qty) as i, Math.max(qty, 3L) as j from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 1.0, b: 2.718281828459045, c: 2.3978952727983707, d: 2, e: 11.0, f: 11.045361017187261, g: 11, h: 1.0, i: 1, j: 3}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{a: 1.0, b: 22026.465794806718, c: 2.995732273553991, d: 2, e: 20.0, f: 22.360679774997898, g: 20, h: 2.154434690031884, i: 10, j: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{a: 1.0, b: 148.4131591025766, c: 2.995732273553991, d: 1, e: 20.0, f: 20.615528128088304, g: 20, h: 1.709975946676697, i: 5, j: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 1.0, b: 7.38905609893065, c: 2.5257286443082556, d: 1, e: 12.0, f: 12.658988901172163, g: 13, h: 1.2599210498948732, i: 2, j: 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 0.0, b: 7.38905609893065, c: 2.302585092994046, d: 1, e: 10.0, f: 10.198039027185569, g: 10, h: 1.2599210498948732, i: 2, j: 3}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{a: 0.0, b: 7.38905609893065, c: 2.302585092994046, d: 1, e: 10.0, f: 10.198039027185569, g: 10, h: 1.2599210498948732, i: 2, j: 3}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{a: 0.0, b: 2.718281828459045, c: 2.302585092994046, d: 2, e: 10.0, f: 10.04987562112089, g: 10, h: 1.0, i: 1, j: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 0.0, b: 148.4131591025766, c: 2.302585092994046, d: 1, e: 10.0, f: 11.180339887498949, g: 10, h: 1.709975946676697, i: 5, j: 5}]}}}
---
scenario: a static method given null
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select Math.abs(i) as a, Math.max(d, 1) as c, Math.round(f) as e from Mix;
observe: [out]
steps:
- {send: Mix, event: {i: null, l: 0, f: -0.5, d: 2.0, s: '12', b: false}, expect: {out: {insert: [{a: null, c: 2.0, e: 0}]}}}
- {send: Mix, event: {i: null, l: 0, f: -0.5, d: -2.5, s: a, b: false}, expect: {out: {insert: [{a: null, c: 1.0, e: 0}]}}}
- {send: Mix, event: {i: null, l: 0, f: 1.5, d: -2.5, s: a, b: null}, expect: {out: {insert: [{a: null, c: 1.0, e: 2}]}}}
- {send: Mix, event: {i: -3, l: null, f: 1.5, d: 0.0, s: '12', b: null}, expect: {out: {insert: [{a: 3, c: 1.0, e: 2}]}}}
- {send: Mix, event: {i: 0, l: null, f: 1.5, d: null, s: Ab, b: false}, expect: {out: {insert: [{a: 0, c: null, e: 2}]}}}
- {send: Mix, event: {i: 0, l: 2, f: -0.5, d: -2.5, s: '12', b: null}, expect: {out: {insert: [{a: 0, c: 1.0, e: 0}]}}}
- {send: Mix, event: {i: 7, l: 0, f: 2.0, d: 0.0, s: '12', b: false}, expect: {out: {insert: [{a: 7, c: 1.0, e: 2}]}}}
- {send: Mix, event: {i: 1, l: 0, f: 1.5, d: -2.5, s: null, b: true}, expect: {out: {insert: [{a: 1, c: 1.0, e: 2}]}}}
---
scenario: a static method with a variable number of arguments
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select String.format('%s:%d', symbol, qty) as a, String.join('-', symbol, 'x') as b from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 'SAP:2', b: 'SAP-x'}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 'IBM:5', b: 'IBM-x'}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{a: 'IBM:2', b: 'IBM-x'}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 'ACME:2', b: 'ACME-x'}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 'IBM:10', b: 'IBM-x'}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 'ACME:1', b: 'ACME-x'}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{a: 'IBM:5', b: 'IBM-x'}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 'ACME:10', b: 'ACME-x'}]}}}
---
scenario: new builds a map
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select new { who = symbol, worth = price * qty, qty } as a from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{a: {qty: 5, who: ACME, worth: 47.5}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: {qty: 10, who: IBM, worth: 95.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{a: {qty: 5, who: IBM, worth: 50.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: {qty: 2, who: IBM, worth: 19.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: {qty: 2, who: IBM, worth: 19.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{a: {qty: 5, who: IBM, worth: 47.5}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: {qty: 10, who: IBM, worth: 95.0}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{a: {qty: 1, who: IBM, worth: 10.0}}]}}}
---
scenario: new inside case
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select case when qty > 2 then new { size = 'big', n = qty } else new { size = 'small', n = 0 } end as a from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{a: {'n': 10, size: big}}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{a: {'n': 0, size: small}}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{a: {'n': 0, size: small}}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}, expect: {out: {insert: [{a: {'n': 0, size: small}}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: {'n': 10, size: big}}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{a: {'n': 10, size: big}}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{a: {'n': 10, size: big}}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{a: {'n': 5, size: big}}]}}}
---
scenario: new makes objects and arrays
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select new String(symbol) as a, new int[] {qty, 2} as b, new double[2] as c from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{a: ACME, b: [1, 2], c: [0.0, 0.0]}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{a: ACME, b: [10, 2], c: [0.0, 0.0]}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{a: SAP, b: [2, 2], c: [0.0, 0.0]}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{a: SAP, b: [5, 2], c: [0.0, 0.0]}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{a: SAP, b: [5, 2], c: [0.0, 0.0]}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{a: IBM, b: [1, 2], c: [0.0, 0.0]}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{a: SAP, b: [10, 2], c: [0.0, 0.0]}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{a: IBM, b: [10, 2], c: [0.0, 0.0]}]}}}
---
scenario: an alias needs no as
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol s, price * 2 twice from Trade t;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{s: ACME, twice: 25.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{s: IBM, twice: 40.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{s: IBM, twice: 19.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{s: IBM, twice: 22.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{s: IBM, twice: 25.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{s: SAP, twice: 22.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{s: SAP, twice: 19.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{s: IBM, twice: 20.0}]}}}
---
scenario: type names in a schema ignore case
epl: |
  create schema V(a String, b Integer, c LONG, d Double, e bool, f Boolean);
  @name('out') select * from V;
observe: [out]
steps:
- {send: V, event: {a: b, b: 1, c: 2, d: 2.5, e: false, f: false}, expect: {out: {insert: [{a: b, b: 1, c: 2, d: 2.5, e: false, f: false}]}}}
- {send: V, event: {a: b, b: 1, c: 1, d: 0.5, e: true, f: false}, expect: {out: {insert: [{a: b, b: 1, c: 1, d: 0.5, e: true, f: false}]}}}
- {send: V, event: {a: b, b: 1, c: 1, d: 1.0, e: true, f: true}, expect: {out: {insert: [{a: b, b: 1, c: 1, d: 1.0, e: true, f: true}]}}}
- {send: V, event: {a: a, b: 2, c: 3, d: 2.5, e: false, f: false}, expect: {out: {insert: [{a: a, b: 2, c: 3, d: 2.5, e: false, f: false}]}}}
- {send: V, event: {a: a, b: 2, c: 1, d: 0.5, e: false, f: false}, expect: {out: {insert: [{a: a, b: 2, c: 1, d: 0.5, e: false, f: false}]}}}
- {send: V, event: {a: a, b: 2, c: 3, d: 1.0, e: true, f: false}, expect: {out: {insert: [{a: a, b: 2, c: 3, d: 1.0, e: true, f: false}]}}}
- {send: V, event: {a: a, b: 2, c: 3, d: 0.5, e: false, f: true}, expect: {out: {insert: [{a: a, b: 2, c: 3, d: 0.5, e: false, f: true}]}}}
- {send: V, event: {a: b, b: 2, c: 3, d: 1.0, e: false, f: true}, expect: {out: {insert: [{a: b, b: 2, c: 3, d: 1.0, e: false, f: true}]}}}
---
scenario: a schema may be written with as
epl: |
  create map schema V as (a string, b int);
  @name('out') select * from V;
observe: [out]
steps:
- {send: V, event: {a: b, b: 1}, expect: {out: {insert: [{a: b, b: 1}]}}}
- {send: V, event: {a: a, b: 3}, expect: {out: {insert: [{a: a, b: 3}]}}}
- {send: V, event: {a: b, b: 3}, expect: {out: {insert: [{a: b, b: 3}]}}}
- {send: V, event: {a: a, b: 1}, expect: {out: {insert: [{a: a, b: 1}]}}}
- {send: V, event: {a: b, b: 1}, expect: {out: {insert: [{a: b, b: 1}]}}}
- {send: V, event: {a: b, b: 1}, expect: {out: {insert: [{a: b, b: 1}]}}}
- {send: V, event: {a: b, b: 2}, expect: {out: {insert: [{a: b, b: 2}]}}}
- {send: V, event: {a: a, b: 1}, expect: {out: {insert: [{a: a, b: 1}]}}}
---
scenario: a schema without properties
epl: |
  create schema V();
  @name('out') select count(*) as n, 1 as one from V;
observe: [out]
steps:
- {send: V, event: {}, expect: {out: {insert: [{'n': 1, one: 1}]}}}
- {send: V, event: {}, expect: {out: {insert: [{'n': 2, one: 1}]}}}
- {send: V, event: {}, expect: {out: {insert: [{'n': 3, one: 1}]}}}
- {send: V, event: {}, expect: {out: {insert: [{'n': 4, one: 1}]}}}
- {send: V, event: {}, expect: {out: {insert: [{'n': 5, one: 1}]}}}
- {send: V, event: {}, expect: {out: {insert: [{'n': 6, one: 1}]}}}
- {send: V, event: {}, expect: {out: {insert: [{'n': 7, one: 1}]}}}
- {send: V, event: {}, expect: {out: {insert: [{'n': 8, one: 1}]}}}
---
scenario: a schema copies another's properties
epl: |
  create schema Probe(name string);
  create schema V(extra int) copyfrom Probe;
  @name('out') select * from V;
observe: [out]
steps:
- {send: V, event: {extra: 1}, expect: {out: {insert: [{name: null, extra: 1}]}}}
---
scenario: primitive arrays in a schema
epl: |
  create schema V(a int[primitive], b double[]);
  @name('out') select a[1] as x, b[0] as y, a from V;
observe: [out]
steps:
- {send: V, event: {a: [1, 2], b: [0.5]}, expect: {out: {insert: [{x: 2, 'y': 0.5, a: [1, 2]}]}}}
---
scenario: arrays compare by content
epl: |
  create schema V(a int[], b int[]);
  @name('out') select a = b as same, a is b as identical, a != b as differs from V;
observe: [out]
steps:
- {send: V, event: {a: [1, 2], b: [1, 2]}, expect: {out: {insert: [{same: true, identical: true, differs: false}]}}}
- {send: V, event: {a: [1], b: [2]}, expect: {out: {insert: [{same: false, identical: false, differs: true}]}}}
- {send: V, event: {a: null, b: [1]}, expect: {out: {insert: [{same: null, identical: false, differs: null}]}}}
---
scenario: a module may begin with its name and imports
epl: |
  module shop.rules;
  import java.util.*;
  import java.lang.Math;
  create schema Trade(symbol string, price double, qty int);
  @name('out') select Math.abs(qty) as a, Objects.toString(symbol) as b from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{a: 1, b: IBM}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 10, b: ACME}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{a: 5, b: ACME}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{a: 10, b: SAP}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{a: 10, b: SAP}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{a: 10, b: ACME}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{a: 10, b: SAP}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{a: 2, b: IBM}]}}}
---
scenario: annotations before a statement
epl: |
  create schema Trade(symbol string, price double, qty int);
  @Name("out") @Description('all trades') @Tag(name = 'a', value = 'b') @Audit select qty from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
---
scenario: distinct treats nulls as equal
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select distinct s, b from Mix#length_batch(4);
observe: [out]
steps:
- {send: Mix, event: {i: -3, l: -2, f: 1.5, d: 2.0, s: '12', b: true}}
- {send: Mix, event: {i: 0, l: -2, f: 2.0, d: 0.0, s: Ab, b: null}}
- {send: Mix, event: {i: 7, l: 0, f: 1.5, d: -2.5, s: Ab, b: false}}
- {send: Mix, event: {i: -3, l: 0, f: null, d: 2.0, s: '12', b: false}, expect: {out: {insert: [{s: '12', b: true}, {s: Ab, b: null}, {s: Ab, b: false}, {s: '12', b: false}]}}}
- {send: Mix, event: {i: 2, l: 5000000000, f: -0.5, d: 2.0, s: '', b: false}}
- {send: Mix, event: {i: 2, l: 0, f: null, d: 7.75, s: '12', b: true}}
- {send: Mix, event: {i: 1, l: 2, f: -0.5, d: 7.75, s: Ab, b: false}}
- {send: Mix, event: {i: 0, l: 0, f: -0.5, d: null, s: '', b: true}, expect: {out: {insert: [{s: '', b: false}, {s: '12', b: true}, {s: Ab, b: false}, {s: '', b: true}]}}}
---
scenario: distinct with order and limit
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select distinct symbol from Trade#length_batch(5) order by symbol desc limit 2;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: SAP}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
---
scenario: distinct on both streams
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream distinct symbol from Trade#length_batch(3);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: ACME}, {symbol: IBM}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: ACME}, {symbol: IBM}], remove: [{symbol: ACME}, {symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
---
scenario: backticks around reserved words and aliases
epl: |
  create schema V(`count` int, `select` string);
  @name('out') select `l x`.`count` as `a b`, `count` + 1 as n, `select` from V as `l x`;
observe: [out]
steps:
- {send: V, event: {count: 2, select: a}, expect: {out: {insert: [{'a b': 2, 'n': 3, select: a}]}}}
- {send: V, event: {count: 2, select: a}, expect: {out: {insert: [{'a b': 2, 'n': 3, select: a}]}}}
- {send: V, event: {count: 2, select: b}, expect: {out: {insert: [{'a b': 2, 'n': 3, select: b}]}}}
- {send: V, event: {count: 1, select: a}, expect: {out: {insert: [{'a b': 1, 'n': 2, select: a}]}}}
- {send: V, event: {count: 2, select: b}, expect: {out: {insert: [{'a b': 2, 'n': 3, select: b}]}}}
- {send: V, event: {count: 2, select: b}, expect: {out: {insert: [{'a b': 2, 'n': 3, select: b}]}}}
- {send: V, event: {count: 1, select: a}, expect: {out: {insert: [{'a b': 1, 'n': 2, select: a}]}}}
- {send: V, event: {count: 2, select: a}, expect: {out: {insert: [{'a b': 2, 'n': 3, select: a}]}}}
---
scenario: words that other languages reserve may name a column
epl: |
  create schema V(value int, timestamp long, user string, key int, type string, name string, time int, size int, level int);
  @name('out') select * from V(value > 1, time > 0);
observe: [out]
steps:
- {send: V, event: {value: 1, timestamp: 3, user: a, key: 1, type: a, name: b, time: 1, size: 2, level: 2}}
- {send: V, event: {value: 3, timestamp: 1, user: b, key: 3, type: b, name: a, time: 1, size: 3, level: 3}, expect: {out: {insert: [{value: 3, timestamp: 1, user: b, key: 3, type: b, name: a, time: 1, size: 3, level: 3}]}}}
- {send: V, event: {value: 3, timestamp: 1, user: a, key: 3, type: b, name: b, time: 3, size: 3, level: 3}, expect: {out: {insert: [{value: 3, timestamp: 1, user: a, key: 3, type: b, name: b, time: 3, size: 3, level: 3}]}}}
- {send: V, event: {value: 1, timestamp: 1, user: b, key: 1, type: b, name: a, time: 1, size: 1, level: 2}}
- {send: V, event: {value: 1, timestamp: 2, user: a, key: 2, type: a, name: b, time: 1, size: 1, level: 2}}
- {send: V, event: {value: 1, timestamp: 1, user: a, key: 2, type: a, name: a, time: 3, size: 1, level: 3}}
- {send: V, event: {value: 2, timestamp: 1, user: b, key: 3, type: a, name: b, time: 3, size: 3, level: 3}, expect: {out: {insert: [{value: 2, timestamp: 1, user: b, key: 3, type: a, name: b, time: 3, size: 3, level: 3}]}}}
- {send: V, event: {value: 3, timestamp: 3, user: b, key: 1, type: a, name: b, time: 1, size: 1, level: 2}, expect: {out: {insert: [{value: 3, timestamp: 3, user: b, key: 1, type: a, name: b, time: 1, size: 1, level: 2}]}}}
---
scenario: keywords may be aliases
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty as count, price as sum, symbol as first, qty as max, qty as window, qty as events from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{count: 1, sum: 10.0, first: IBM, max: 1, window: 1, events: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{count: 5, sum: 10.0, first: ACME, max: 5, window: 5, events: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{count: 1, sum: 12.5, first: ACME, max: 1, window: 1, events: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{count: 5, sum: 20.0, first: IBM, max: 5, window: 5, events: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{count: 1, sum: 11.0, first: SAP, max: 1, window: 1, events: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{count: 1, sum: 10.0, first: IBM, max: 1, window: 1, events: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{count: 2, sum: 10.0, first: SAP, max: 2, window: 2, events: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{count: 2, sum: 12.5, first: IBM, max: 2, window: 2, events: 2}]}}}
---
scenario: a keyword may be read as a column
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into V select qty as count, price as max from Trade;
  @name('out') select count, max + 1 as m from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{count: 2, m: 12.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{count: 1, m: 13.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{count: 10, m: 12.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{count: 2, m: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{count: 5, m: 12.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{count: 10, m: 12.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{count: 2, m: 21.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{count: 2, m: 12.0}]}}}
---
scenario: an index past the end of an array
epl: |
  create schema Post(topic string, tags string[], codes int[]);
  @name('out') select codes[3] as a, tags[1] as b from Post;
observe: [out]
steps:
- {send: Post, event: {topic: a, tags: [], codes: [1, 2, 3]}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Post, event: {topic: b, tags: null, codes: [1, 2, 3]}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Post, event: {topic: b, tags: [], codes: null}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Post, event: {topic: b, tags: [], codes: []}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Post, event: {topic: null, tags: [], codes: [1, 2, 3]}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Post, event: {topic: a, tags: [a, b], codes: []}, expect: {out: {insert: [{a: null, b: b}]}}}
- {send: Post, event: {topic: null, tags: [c], codes: []}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Post, event: {topic: b, tags: null, codes: []}, expect: {out: {insert: [{a: null, b: null}]}}}
---
scenario: an index past the end of an array of events
epl: |
  create schema Item(sku string, units int);
  create schema Cart(id int, items Item[]);
  @name('out') select items[1].sku as a, items[2].units as b from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: 1, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{a: b, b: null}]}}}
- {send: Cart, event: {id: 2, items: [{sku: c, units: 5}]}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Cart, event: {id: 3, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{a: b, b: null}]}}}
- {send: Cart, event: {id: 4, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{a: b, b: null}]}}}
- {send: Cart, event: {id: 5, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{a: b, b: null}]}}}
- {send: Cart, event: {id: 6, items: [{sku: a, units: 1}, {sku: b, units: 2}]}, expect: {out: {insert: [{a: b, b: null}]}}}
- {send: Cart, event: {id: 7, items: [{sku: c, units: 5}]}, expect: {out: {insert: [{a: null, b: null}]}}}
- {send: Cart, event: {id: 8, items: [{sku: c, units: 5}]}, expect: {out: {insert: [{a: null, b: null}]}}}
