scenario: a whole-number property in a range of fractions
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade(qty between 1.5 and 5.5);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
---
scenario: a long and a float property against whole numbers
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('a') select l from Mix(l in (0, 2));
  @name('b') select f from Mix(f = 2);
  @name('c') select d from Mix(d in (2, 0));
  @name('d') select f from Mix(f > 1.0f);
observe: [a, b, c, d]
steps:
- {send: Mix, event: {i: null, l: -2, f: 1.5, d: 2.0, s: '', b: null}, expect: {c: {insert: [{d: 2.0}]}, d: {insert: [{f: 1.5}]}}}
- {send: Mix, event: {i: null, l: 5000000000, f: 1.5, d: -2.5, s: null, b: null}, expect: {d: {insert: [{f: 1.5}]}}}
- {send: Mix, event: {i: 2, l: 2, f: -0.5, d: 0.0, s: a, b: null}, expect: {a: {insert: [{l: 2}]}, c: {insert: [{d: 0.0}]}}}
- {send: Mix, event: {i: 1, l: 0, f: -0.5, d: 0.0, s: null, b: null}, expect: {a: {insert: [{l: 0}]}, c: {insert: [{d: 0.0}]}}}
- {send: Mix, event: {i: 7, l: 5000000000, f: 1.5, d: null, s: '12', b: true}, expect: {d: {insert: [{f: 1.5}]}}}
- {send: Mix, event: {i: 0, l: 2, f: 2.0, d: 7.75, s: '', b: null}, expect: {a: {insert: [{l: 2}]}, b: {insert: [{f: 2.0}]}, d: {insert: [{f: 2.0}]}}}
- {send: Mix, event: {i: null, l: -2, f: 2.0, d: 0.0, s: null, b: true}, expect: {b: {insert: [{f: 2.0}]}, c: {insert: [{d: 0.0}]}, d: {insert: [{f: 2.0}]}}}
- {send: Mix, event: {i: 0, l: 5000000000, f: -0.5, d: 0.5, s: '', b: false}}
- {send: Mix, event: {i: null, l: 5000000000, f: 2.0, d: 2.0, s: '12', b: null}, expect: {b: {insert: [{f: 2.0}]}, c: {insert: [{d: 2.0}]}, d: {insert: [{f: 2.0}]}}}
- {send: Mix, event: {i: null, l: 0, f: 1.5, d: 0.0, s: null, b: true}, expect: {a: {insert: [{l: 0}]}, c: {insert: [{d: 0.0}]}, d: {insert: [{f: 1.5}]}}}
---
scenario: ranges on strings
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('a') select symbol from Trade(symbol between 'B' and 'J');
  @name('b') select symbol from Trade(symbol > 'IBM');
  @name('c') select symbol from Trade(symbol not in ['ACME' : 'IBM'));
observe: [a, b, c]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {b: {insert: [{symbol: SAP}]}, c: {insert: [{symbol: SAP}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {a: {insert: [{symbol: IBM}]}, c: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {a: {insert: [{symbol: IBM}]}, c: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {a: {insert: [{symbol: IBM}]}, c: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {b: {insert: [{symbol: SAP}]}, c: {insert: [{symbol: SAP}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {a: {insert: [{symbol: IBM}]}, c: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {a: {insert: [{symbol: IBM}]}, c: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {a: {insert: [{symbol: IBM}]}, c: {insert: [{symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {a: {insert: [{symbol: IBM}]}, c: {insert: [{symbol: IBM}]}}}
---
scenario: negated tests and null
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('a') select i from Mix(i not in (1, 2));
  @name('b') select i from Mix(i not between 0 and 2);
  @name('c') select i from Mix(i != 1);
  @name('d') select i from Mix(not (i > 1));
  @name('e') select i from Mix(i is not 1);
  @name('f') select i from Mix(i not in (0 : 7));
observe: [a, b, c, d, e, f]
steps:
- {send: Mix, event: {i: 0, l: 2, f: null, d: 2.0, s: null, b: false}, expect: {a: {insert: [{i: 0}]}, c: {insert: [{i: 0}]}, d: {insert: [{i: 0}]}, e: {insert: [{i: 0}]}, f: {insert: [{i: 0}]}}}
- {send: Mix, event: {i: null, l: 2, f: 2.0, d: null, s: '', b: true}, expect: {e: {insert: [{i: null}]}}}
- {send: Mix, event: {i: null, l: -2, f: null, d: 0.5, s: Ab, b: null}, expect: {e: {insert: [{i: null}]}}}
- {send: Mix, event: {i: 7, l: null, f: null, d: 0.5, s: '12', b: false}, expect: {a: {insert: [{i: 7}]}, b: {insert: [{i: 7}]}, c: {insert: [{i: 7}]}, e: {insert: [{i: 7}]}, f: {insert: [{i: 7}]}}}
- {send: Mix, event: {i: 1, l: -2, f: 2.0, d: 0.0, s: a, b: null}, expect: {d: {insert: [{i: 1}]}}}
- {send: Mix, event: {i: -3, l: 2, f: null, d: 2.0, s: '', b: null}, expect: {a: {insert: [{i: -3}]}, b: {insert: [{i: -3}]}, c: {insert: [{i: -3}]}, d: {insert: [{i: -3}]}, e: {insert: [{i: -3}]}, f: {insert: [{i: -3}]}}}
- {send: Mix, event: {i: 0, l: null, f: null, d: 0.0, s: a, b: null}, expect: {a: {insert: [{i: 0}]}, c: {insert: [{i: 0}]}, d: {insert: [{i: 0}]}, e: {insert: [{i: 0}]}, f: {insert: [{i: 0}]}}}
- {send: Mix, event: {i: 7, l: -2, f: 2.0, d: 7.75, s: null, b: null}, expect: {a: {insert: [{i: 7}]}, b: {insert: [{i: 7}]}, c: {insert: [{i: 7}]}, e: {insert: [{i: 7}]}, f: {insert: [{i: 7}]}}}
- {send: Mix, event: {i: 2, l: null, f: null, d: null, s: '', b: false}, expect: {c: {insert: [{i: 2}]}, e: {insert: [{i: 2}]}}}
- {send: Mix, event: {i: 2, l: -2, f: -0.5, d: 0.5, s: '', b: null}, expect: {c: {insert: [{i: 2}]}, e: {insert: [{i: 2}]}}}
---
scenario: constant expressions are folded
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('a') select qty from Trade(qty > 1 + 1);
  @name('b') select qty from Trade(symbol = 'I' || 'BM');
  @name('c') select qty from Trade(true);
  @name('d') select qty from Trade(1 = 2);
  @name('e') select qty from Trade(qty > -1, price < Math.max(10, 11));
observe: [a, b, c, d, e]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {a: {insert: [{qty: 10}]}, c: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {c: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {c: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {b: {insert: [{qty: 1}]}, c: {insert: [{qty: 1}]}, e: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {c: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {c: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {a: {insert: [{qty: 10}]}, c: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {a: {insert: [{qty: 10}]}, c: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {c: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {a: {insert: [{qty: 5}]}, c: {insert: [{qty: 5}]}, e: {insert: [{qty: 5}]}}}
---
scenario: two tests of one property
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('a') select qty from Trade(qty > 1, qty > 2);
  @name('b') select qty from Trade(qty = 1, qty = 2);
  @name('c') select qty from Trade(qty != 1, qty != 2);
  @name('d') select qty from Trade(qty in (1, 2), qty in (2, 5));
observe: [a, b, c, d]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {a: {insert: [{qty: 10}]}, c: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {d: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {a: {insert: [{qty: 5}]}, c: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {a: {insert: [{qty: 10}]}, c: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {d: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {d: {insert: [{qty: 2}]}}}
---
scenario: overlapping alternatives deliver once
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade(qty > 1 or qty > 2 or symbol = 'IBM' or price between 9 and 12);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
---
scenario: alternatives inside a conjunction
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade((symbol = 'IBM' or qty = 5) and (price < 11 or qty = 10));
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 9.5, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 20.0, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
---
scenario: the alias may be used in the filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select t.qty as q from Trade(t.qty > 1 and Trade.price > 9) as t;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
---
scenario: the alias alone is used in the filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select t.qty as q from Trade(t.qty > 1) as t;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{q: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{q: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{q: 10}]}}}
---
scenario: case cast and coalesce in a filter
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i from Mix((case when b then i else 0 end) > 0 or coalesce(s, 'a') = 'a', cast(coalesce(d, 0), int) >= 0);
observe: [out]
steps:
- {send: Mix, event: {i: null, l: 5000000000, f: 1.5, d: null, s: '12', b: false}}
- {send: Mix, event: {i: 1, l: 0, f: -0.5, d: -2.5, s: '', b: false}}
- {send: Mix, event: {i: null, l: 5000000000, f: 2.0, d: -2.5, s: '12', b: null}}
- {send: Mix, event: {i: 1, l: null, f: null, d: null, s: null, b: false}, expect: {out: {insert: [{i: 1}]}}}
- {send: Mix, event: {i: 2, l: 2, f: 1.5, d: 2.0, s: a, b: false}, expect: {out: {insert: [{i: 2}]}}}
- {send: Mix, event: {i: 2, l: null, f: 1.5, d: 7.75, s: a, b: true}, expect: {out: {insert: [{i: 2}]}}}
- {send: Mix, event: {i: null, l: 5000000000, f: null, d: null, s: a, b: false}, expect: {out: {insert: [{i: null}]}}}
- {send: Mix, event: {i: 1, l: 2, f: 1.5, d: -2.5, s: a, b: false}}
- {send: Mix, event: {i: 2, l: null, f: -0.5, d: 0.0, s: a, b: true}, expect: {out: {insert: [{i: 2}]}}}
- {send: Mix, event: {i: 2, l: 2, f: -0.5, d: -2.5, s: Ab, b: false}}
---
scenario: indexed and nested properties in a filter
epl: |
  create schema Address(city string, zip int);
  create schema Post(topic string, tags string[], codes int[]);
  create schema Delivery(id int, dest Address);
  @name('a') select topic from Post(codes[0] = 1);
  @name('b') select topic from Post('a' in (tags));
  @name('c') select id from Delivery(dest.city = 'Oslo');
  @name('d') select id from Delivery(dest.zip > 1);
observe: [a, b, c, d]
steps:
- {send: Delivery, event: {id: 2, dest: null}}
- {send: Post, event: {topic: null, tags: [a, b], codes: [1, 2, 3]}, expect: {a: {insert: [{topic: null}]}, b: {insert: [{topic: null}]}}}
- {send: Post, event: {topic: b, tags: [], codes: []}}
- {send: Delivery, event: {id: 1, dest: {zip: 3}}, expect: {d: {insert: [{id: 1}]}}}
- {send: Post, event: {topic: a, tags: [a, b], codes: []}, expect: {b: {insert: [{topic: a}]}}}
- {send: Post, event: {topic: b, tags: [c], codes: null}}
- {send: Post, event: {topic: null, tags: null, codes: null}}
- {send: Post, event: {topic: null, tags: [], codes: [2]}}
- {send: Post, event: {topic: a, tags: [], codes: [2]}}
- {send: Delivery, event: {id: 1, dest: {city: Rome, zip: 2}}, expect: {d: {insert: [{id: 1}]}}}
- {send: Post, event: {topic: a, tags: [a, b], codes: []}, expect: {b: {insert: [{topic: a}]}}}
- {send: Delivery, event: {id: 3, dest: null}}
- {send: Post, event: {topic: b, tags: [c], codes: [1, 2, 3]}, expect: {a: {insert: [{topic: b}]}}}
---
scenario: mapped and dynamic properties in a filter
epl: |
  create schema Message(id int, body java.util.Map);
  @name('a') select id from Message(body('b') = 'x');
  @name('b') select id from Message(exists(body.a?));
  @name('c') select id from Message(body.b? is null);
observe: [a, b, c]
steps:
- {send: Message, event: {id: 1, body: {a: 1, b: x}}, expect: {a: {insert: [{id: 1}]}, b: {insert: [{id: 1}]}}}
- {send: Message, event: {id: 2, body: {b: null}}, expect: {c: {insert: [{id: 2}]}}}
- {send: Message, event: {id: 3, body: {a: 2.5, c: {d: 4}}}, expect: {b: {insert: [{id: 3}]}, c: {insert: [{id: 3}]}}}
- {send: Message, event: {id: 4, body: {a: 2.5, c: {d: 4}}}, expect: {b: {insert: [{id: 4}]}, c: {insert: [{id: 4}]}}}
- {send: Message, event: {id: 5, body: null}, expect: {c: {insert: [{id: 5}]}}}
- {send: Message, event: {id: 6, body: {a: 2.5, c: {d: 4}}}, expect: {b: {insert: [{id: 6}]}, c: {insert: [{id: 6}]}}}
- {send: Message, event: {id: 7, body: {a: 1, b: x}}, expect: {a: {insert: [{id: 7}]}, b: {insert: [{id: 7}]}}}
- {send: Message, event: {id: 8, body: {}}, expect: {c: {insert: [{id: 8}]}}}
- {send: Message, event: {id: 9, body: {a: 2.5, c: {d: 4}}}, expect: {b: {insert: [{id: 9}]}, c: {insert: [{id: 9}]}}}
- {send: Message, event: {id: 10, body: {b: null}}, expect: {c: {insert: [{id: 10}]}}}
---
scenario: the clock in a filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade(current_timestamp >= 2000);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {time: 1000}
- {time: 3000}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 2}]}}}
- {time: 4000}
- {time: 5000}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {time: 5500}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {time: 9500}
---
scenario: a range with bounds from the event
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select i from Mix(i between d and l);
observe: [out]
steps:
- {send: Mix, event: {i: 1, l: 0, f: 1.5, d: 2.0, s: null, b: true}, expect: {out: {insert: [{i: 1}]}}}
- {send: Mix, event: {i: null, l: 5000000000, f: -0.5, d: 7.75, s: '12', b: true}}
- {send: Mix, event: {i: 7, l: 5000000000, f: null, d: 0.0, s: null, b: null}, expect: {out: {insert: [{i: 7}]}}}
- {send: Mix, event: {i: 7, l: 5000000000, f: 2.0, d: null, s: Ab, b: null}}
- {send: Mix, event: {i: 7, l: -2, f: 1.5, d: 0.0, s: '12', b: false}}
- {send: Mix, event: {i: null, l: 5000000000, f: -0.5, d: 7.75, s: null, b: null}}
- {send: Mix, event: {i: 0, l: 5000000000, f: 1.5, d: 7.75, s: a, b: null}}
- {send: Mix, event: {i: null, l: 5000000000, f: null, d: null, s: Ab, b: true}}
- {send: Mix, event: {i: 1, l: -2, f: 2.0, d: 0.0, s: a, b: null}}
- {send: Mix, event: {i: 2, l: 5000000000, f: 2.0, d: 0.5, s: '', b: null}, expect: {out: {insert: [{i: 2}]}}}
---
scenario: an empty and a one-point range
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('a') select qty from Trade(qty in (2 : 2));
  @name('b') select qty from Trade(qty in [2 : 2]);
  @name('c') select qty from Trade(qty in [5 : 1));
  @name('d') select qty from Trade(qty not in [5 : 1));
observe: [a, b, c, d]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {d: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {b: {insert: [{qty: 2}]}, c: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {b: {insert: [{qty: 2}]}, c: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {d: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {d: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {d: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {c: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {b: {insert: [{qty: 2}]}, c: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {b: {insert: [{qty: 2}]}, c: {insert: [{qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {b: {insert: [{qty: 2}]}, c: {insert: [{qty: 2}]}}}
---
scenario: a filter where and having together
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream qty from Trade(qty > 1)#length(2) where price > 9.5 having symbol != 'SAP';
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{qty: 5}], remove: [{qty: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {remove: [{qty: 5}]}}}
