scenario: order by booleans and nulls
epl: |
  create schema Mix(i int, l long, f float, d double, s string, b boolean);
  @name('out') select b, i from Mix#length_batch(5) order by b desc, i;
observe: [out]
ordered: true
steps:
- {send: Mix, event: {i: 1, l: null, f: 2.0, d: null, s: null, b: null}}
- {send: Mix, event: {i: null, l: 0, f: 1.5, d: 7.75, s: '12', b: null}}
- {send: Mix, event: {i: null, l: null, f: 2.0, d: null, s: '', b: false}}
- {send: Mix, event: {i: 1, l: 0, f: 2.0, d: 2.0, s: a, b: null}}
- {send: Mix, event: {i: 1, l: null, f: -0.5, d: 2.0, s: null, b: null}, expect: {out: {insert: [{b: false, i: null}, {b: null, i: null}, {b: null, i: 1}, {b: null, i: 1}, {b: null, i: 1}]}}}
- {send: Mix, event: {i: 2, l: null, f: 1.5, d: -2.5, s: '', b: null}}
- {send: Mix, event: {i: 7, l: 5000000000, f: null, d: 0.5, s: Ab, b: true}}
- {send: Mix, event: {i: 0, l: 0, f: -0.5, d: 0.5, s: null, b: false}}
- {send: Mix, event: {i: 0, l: 2, f: -0.5, d: 7.75, s: Ab, b: null}}
- {send: Mix, event: {i: 7, l: 2, f: 2.0, d: 2.0, s: Ab, b: null}, expect: {out: {insert: [{b: true, i: 7}, {b: false, i: 0}, {b: null, i: 0}, {b: null, i: 2}, {b: null, i: 7}]}}}
---
scenario: ties keep their arrival order
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, qty from Trade#length_batch(5) order by symbol desc;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: SAP, qty: 1}, {symbol: SAP, qty: 1}, {symbol: IBM, qty: 1}, {symbol: IBM, qty: 2}, {symbol: ACME, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: SAP, qty: 1}, {symbol: IBM, qty: 1}, {symbol: ACME, qty: 10}, {symbol: ACME, qty: 2}, {symbol: ACME, qty: 1}]}}}
---
scenario: an alias inside an order expression
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty as q, price from Trade#length_batch(5) order by -q, price;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{q: 10, price: 11.0}, {q: 10, price: 12.5}, {q: 2, price: 10.0}, {q: 2, price: 11.0}, {q: 1, price: 10.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{q: 10, price: 9.5}, {q: 10, price: 11.0}, {q: 10, price: 20.0}, {q: 5, price: 9.5}, {q: 1, price: 20.0}]}}}
---
scenario: an alias that hides a property
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select -qty as qty from Trade#length_batch(5) order by qty;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: -10}, {qty: -5}, {qty: -2}, {qty: -2}, {qty: -1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: -10}, {qty: -10}, {qty: -2}, {qty: -1}, {qty: -1}]}}}
---
scenario: order by a number is a constant
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade#length_batch(5) order by 1;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 2}, {qty: 2}, {qty: 1}, {qty: 1}, {qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1}, {qty: 1}, {qty: 5}, {qty: 5}, {qty: 1}]}}}
---
scenario: order of a star
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#length_batch(5) order by price * qty desc limit 3;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, price: 11.0, qty: 10}, {symbol: ACME, price: 10.0, qty: 10}, {symbol: SAP, price: 10.0, qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 10}, {symbol: ACME, price: 9.5, qty: 5}, {symbol: ACME, price: 12.5, qty: 2}]}}}
---
scenario: order by an aggregate for each event
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, qty, sum(qty) as total from Trade#length_batch(5) group by symbol order by sum(qty) desc, qty, symbol;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, qty: 2, total: 22}, {symbol: SAP, qty: 10, total: 22}, {symbol: SAP, qty: 10, total: 22}, {symbol: IBM, qty: 2, total: 7}, {symbol: IBM, qty: 5, total: 7}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: SAP, qty: 1, total: 6}, {symbol: SAP, qty: 5, total: 6}, {symbol: IBM, qty: 1, total: 5}, {symbol: IBM, qty: 2, total: 5}, {symbol: IBM, qty: 2, total: 5}]}}}
---
scenario: order of both streams of groups
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select irstream symbol, sum(qty) as total from Trade#length_batch(3) group by symbol order by total limit 2;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, total: 21}], remove: [{symbol: IBM, total: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, total: 10}, {symbol: IBM, total: 15}], remove: [{symbol: SAP, total: null}, {symbol: IBM, total: 21}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, total: 1}, {symbol: ACME, total: 5}], remove: [{symbol: ACME, total: null}, {symbol: SAP, total: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
---
scenario: order by case
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol from Trade#length_batch(5) order by case symbol when 'SAP' then 0 else 1 end, symbol.length();
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: SAP}, {symbol: SAP}, {symbol: IBM}, {symbol: ACME}, {symbol: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{symbol: SAP}, {symbol: IBM}, {symbol: IBM}, {symbol: ACME}, {symbol: ACME}]}}}
---
scenario: text sorts by code point
epl: |
  create schema Text(line string);
  @name('out') select line from Text#length_batch(5) order by line;
observe: [out]
ordered: true
steps:
- {send: Text, event: {line: ' a,b,c '}}
- {send: Text, event: {line: ' a,b,c '}}
- {send: Text, event: {line: 'Hello World'}}
- {send: Text, event: {line: '50%'}}
- {send: Text, event: {line: 'a.b'}, expect: {out: {insert: [{line: ' a,b,c '}, {line: ' a,b,c '}, {line: '50%'}, {line: 'Hello World'}, {line: 'a.b'}]}}}
- {send: Text, event: {line: ''}}
- {send: Text, event: {line: 'a.b'}}
- {send: Text, event: {line: 'a.b'}}
- {send: Text, event: {line: 'a.b'}}
- {send: Text, event: {line: x_y}, expect: {out: {insert: [{line: ''}, {line: 'a.b'}, {line: 'a.b'}, {line: 'a.b'}, {line: x_y}]}}}
---
scenario: a negative limit keeps all
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade#length_batch(3) limit -1 offset 1;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 10}, {qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 2}, {qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{qty: 1}, {qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
---
scenario: an offset past the end
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade#length_batch(3) limit 2 offset 3;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
---
scenario: an offset without a batch
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade limit 1 offset 1;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
---
scenario: limit and offset from variables
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create variable int top = 2;
  create variable int jump = 1;
  on Alarm set top = level;
  @name('out') select qty from Trade#length_batch(3) order by qty limit top offset jump;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}, {qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2}, {qty: 10}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{qty: 2}, {qty: 2}]}}}
---
scenario: a null limit keeps all
epl: |
  create schema Trade(symbol string, price double, qty int);
  create variable int top;
  @name('out') select qty from Trade#length_batch(3) limit top;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 10}, {qty: 10}, {qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 1}, {qty: 2}, {qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{qty: 10}, {qty: 10}, {qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
---
scenario: limit after having
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, sum(qty) as total from Trade#length_batch(5) group by symbol having sum(qty) > 3 order by total limit 1;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, total: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, total: 17}]}}}
---
scenario: limit with output last
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, sum(qty) as total from Trade group by symbol output last every 4 events order by total desc limit 2;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: SAP, total: 16}, {symbol: IBM, total: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, total: 22}, {symbol: IBM, total: 12}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
---
scenario: limit with output all
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select symbol, sum(qty) as total from Trade group by symbol output all every 2 sec order by symbol limit 2;
observe: [out]
ordered: true
steps:
- {time: 1000}
- {time: 2000}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {time: 3000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {time: 4000, expect: {out: {insert: [{symbol: ACME, total: 10}, {symbol: IBM, total: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {time: 5000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {time: 9000, expect: {out: {insert: [{symbol: ACME, total: 20}, {symbol: IBM, total: 11}, {symbol: ACME, total: 20}, {symbol: IBM, total: 11}]}}}
---
scenario: order of a snapshot of events
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select * from Trade#length(4) output snapshot every 3 events order by qty desc, price limit 3 offset 1;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 5}, {symbol: SAP, price: 20.0, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, price: 20.0, qty: 5}, {symbol: ACME, price: 9.5, qty: 2}, {symbol: ACME, price: 9.5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 10}, {symbol: IBM, price: 12.5, qty: 10}, {symbol: ACME, price: 9.5, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
---
scenario: a snapshot of a sort window is sorted
epl: |
  create schema Trade(symbol string, price double, qty int);
  @name('out') select qty from Trade#sort(3, qty desc) output snapshot every 3 events;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10}, {qty: 10}, {qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 10}, {qty: 10}, {qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10}, {qty: 10}, {qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
