scenario: a permutation
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures A.sensor as a, B.sensor as b, C.sensor as c pattern (match_recognize_permute(A, B, C)) define A as A.level = 1, B as B.level = 2, C as C.level = 3);
observe: [out]
steps:
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{a: a, b: a, c: b}]}}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{a: b, b: b, c: a}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{a: a, b: a, c: a}]}}}
---
scenario: no define clause
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures A.level as a, B.level as b pattern (A B));
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{a: 1, b: 1}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{a: 3, b: 2}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: b, level: 2}, expect: {out: {insert: [{a: 3, b: 2}]}}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{a: 1, b: 1}]}}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{a: 3, b: 1}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{a: 3, b: 3}]}}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{a: 2, b: 1}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 2}, expect: {out: {insert: [{a: 2, b: 2}]}}}
---
scenario: a variable used twice
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures A[0].level as a, A[1].level as again, B.level as b pattern (A B A) define A as A.level < 3);
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{a: 1, again: 1, b: 3}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{a: 2, again: 2, b: 1}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{a: 2, again: 2, b: 3}]}}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{a: 1, again: 2, b: 1}]}}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
---
scenario: a variable used in both alternatives
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures A.level as a, B.level as b pattern (A B | B A) define A as A.level = 1, B as B.level = 2);
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{a: 1, b: 2}]}}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 3}}
---
scenario: expressions in measures
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures B.temp - A.temp as jump, A.sensor || B.sensor as both, case when B.temp > 20 then 'hot' end as band, current_timestamp as t, 1 as one pattern (A B) define B as B.temp > A.temp);
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {time: 2000}
- {time: 3000}
- {time: 4000}
- {time: 5000}
- {time: 6000}
- {time: 7000}
- {send: Reading, event: {sensor: a, temp: 5}}
- {time: 8000}
- {time: 9000}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{jump: 5, both: aa, band: null, t: 9000, one: 1}]}}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{jump: 5, both: aa, band: hot, t: 9000, one: 1}]}}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{jump: 25, both: ba, band: hot, t: 9000, one: 1}]}}}
- {send: Reading, event: {sensor: b, temp: 20}}
- {time: 9500}
- {time: 10500}
- {send: Reading, event: {sensor: a, temp: 20}}
- {time: 14500}
---
scenario: more aggregates in measures
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures min(A.temp) as a, median(A.temp) as b, count(distinct A.sensor) as c, sum(A.temp * 2) + B.temp as e pattern (A+ B) define A as A.temp < 25, B as B.temp >= 25);
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{a: 15, b: 15.0, c: 2, e: 180}]}}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{a: 5, b: 5.0, c: 1, e: 40}]}}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{a: 20, b: 20.0, c: 1, e: 70}]}}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 25}, expect: {out: {insert: [{a: 10, b: 10.0, c: 2, e: 65}]}}}
---
scenario: the last of a group in define
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures B.temp as t pattern (A+ B) define A as A.temp < 20, B as B.temp > A.lastOf().temp);
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 25}, expect: {out: {insert: [{t: 25}]}}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{t: 30}]}}}
- {send: Reading, event: {sensor: b, temp: 30}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{t: 20}]}}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: b, temp: 20}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{t: 15}]}}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 5}}
---
scenario: prev keeps to the partition
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (partition by sensor measures A.temp as t pattern (A) define A as A.temp > prev(A.temp));
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{t: 20}]}}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{t: 25}]}}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{t: 15}]}}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{t: 20}]}}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{t: 30}]}}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{t: 25}]}}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 20}}
---
scenario: prev of zero
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures A.temp as t pattern (A) define A as prev(A.temp, 0) > prev(A.temp, 1) * 2);
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: b, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{t: 30}]}}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 5}}
---
scenario: prev reaches past the window
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading#length(1) match_recognize (measures A.temp as t pattern (A) define A as A.temp > prev(A.temp, 2));
observe: [out]
steps:
- {send: Reading, event: {sensor: b, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{t: 30}]}}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{t: 15}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{t: 30}]}}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{t: 30}]}}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{t: 15}]}}}
- {send: Reading, event: {sensor: b, temp: 20}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{t: 30}]}}}
---
scenario: partition by an expression with nulls
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (partition by sensor || 'x' measures A.temp as a, B.temp as b pattern (A B) define A as A.temp > 0);
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{a: 10, b: 15}]}}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{a: 30, b: 30}]}}}
- {send: Reading, event: {sensor: null, temp: null}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: null, temp: 25}}
- {send: Reading, event: {sensor: null, temp: 20}, expect: {out: {insert: [{a: 25, b: 20}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{a: 20, b: 25}]}}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: null, temp: null}}
- {send: Reading, event: {sensor: null, temp: null}}
- {send: Reading, event: {sensor: null, temp: 5}}
- {send: Reading, event: {sensor: b, temp: null}, expect: {out: {insert: [{a: 15, b: null}]}}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 5}, expect: {out: {insert: [{a: 5, b: 5}]}}}
---
scenario: everything optional
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures A.temp as a, B.temp as b pattern (A? B?) define A as A.temp > 20, B as B.temp < 10);
observe: [out]
steps:
- {send: Reading, event: {sensor: b, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{a: 30, b: null}]}}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{a: 30, b: null}]}}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{a: 30, b: null}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{a: 30, b: null}]}}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 5}, expect: {out: {insert: [{a: null, b: 5}]}}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{a: 30, b: null}]}}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{a: 25, b: null}]}}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{a: 25, b: null}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{a: 25, b: null}]}}}
---
scenario: a star alone
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures count(A.temp) as n after match skip to next row pattern (A*) define A as A.temp > 10);
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Reading, event: {sensor: b, temp: 5}}
---
scenario: nested repeats
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures count(A.level) as a, count(B.level) as b pattern ((A+ B){2}) define A as A.level < 3, B as B.level = 3);
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}}
---
scenario: a repeated alternative
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures A as a, B as b pattern ((A | B)+ C) define A as A.level = 1, B as B.level = 2, C as C.level = 3);
observe: [out]
steps:
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: b, level: 3}, expect: {out: {insert: [{a: [{sensor: b, level: 1}, {sensor: a, level: 1}], b: [{sensor: b, level: 2}]}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{a: null, b: [{sensor: a, level: 2}]}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{a: [{sensor: b, level: 1}, {sensor: a, level: 1}], b: [{sensor: a, level: 2}, {sensor: a, level: 2}, {sensor: a, level: 2}]}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{a: null, b: [{sensor: a, level: 2}]}]}}}
- {send: Alarm, event: {sensor: b, level: 1}}
---
scenario: an optional group
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures A.level as a, B.level as b, C.level as c pattern (A (B C)? D) define A as A.level = 1, B as B.level > 1, D as D.level < 3);
observe: [out]
steps:
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{a: 1, b: null, c: null}]}}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{a: 1, b: null, c: null}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: b, level: 1}, expect: {out: {insert: [{a: 1, b: null, c: null}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{a: 1, b: null, c: null}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}}
---
scenario: all matches that skip to the next row
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures first(A.temp) as a, count(A.temp) as n, B.temp as b all matches after match skip to next row pattern (A+ B) define A as A.temp < 25, B as B.temp > 15);
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{a: 15, 'n': 1, b: 25}]}}}
- {send: Reading, event: {sensor: b, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{a: 5, 'n': 6, b: 30}, {a: 15, 'n': 5, b: 30}, {a: 5, 'n': 4, b: 30}, {a: 15, 'n': 3, b: 30}, {a: 5, 'n': 2, b: 30}, {a: 10, 'n': 1, b: 30}]}}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{a: 5, 'n': 1, b: 30}]}}}
- {send: Reading, event: {sensor: b, temp: 30}}
---
scenario: an interval over a fixed pattern
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures A.temp as a, B.temp as b, current_timestamp as t pattern (A B) interval 2 sec define B as B.temp > A.temp);
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {time: 2000, expect: {out: {insert: [{a: 10, b: 20, t: 2000}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{a: 10, b: 15, t: 2000}]}}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {time: 2500}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {time: 3000}
- {send: Reading, event: {sensor: a, temp: 20}}
- {time: 5000, expect: {out: {insert: [{a: 15, b: 25, t: 4000}, {a: 10, b: 20, t: 4500}]}}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 30}}
- {send: Reading, event: {sensor: b, temp: 30}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {time: 7000, expect: {out: {insert: [{a: 5, b: 15, t: 7000}, {a: 5, b: 30, t: 7000}]}}}
- {time: 11000}
---
scenario: an interval with all matches
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures A.temp as a, count(B.temp) as n all matches pattern (A B*) interval 2 sec define A as A.temp > 20, B as B.temp <= 20);
observe: [out]
steps:
- {time: 2000}
- {time: 4000}
- {send: Reading, event: {sensor: b, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {time: 5000}
- {send: Reading, event: {sensor: b, temp: 25}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {time: 5500}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 25}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 25}}
- {time: 6500, expect: {out: {insert: [{a: 25, 'n': 0}, {a: 25, 'n': 1}, {a: 25, 'n': 2}, {a: 25, 'n': 3}, {a: 25, 'n': 4}]}}}
- {time: 8500, expect: {out: {insert: [{a: 25, 'n': 0}, {a: 25, 'n': 1}, {a: 25, 'n': 2}, {a: 25, 'n': 0}, {a: 25, 'n': 1}, {a: 25, 'n': 0}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{a: 25, 'n': 1}]}}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{a: 25, 'n': 2}]}}}
- {time: 12500}
---
scenario: over a length batch
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading#length_batch(4) match_recognize (measures A.temp as a, B.temp as b pattern (A B) define B as B.temp > A.temp);
observe: [out]
steps:
- {send: Reading, event: {sensor: b, temp: 20}}
- {send: Reading, event: {sensor: b, temp: 25}}
- {send: Reading, event: {sensor: b, temp: 30}}
- {send: Reading, event: {sensor: b, temp: 5}, expect: {out: {insert: [{a: 20, b: 25}]}}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{a: 10, b: 20}]}}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 25}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{a: 10, b: 25}, {a: 15, b: 30}]}}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{a: 10, b: 25}]}}}
---
scenario: over a named window with deletes
epl: |
  create schema Reading(sensor string, temp int);
  create schema Alarm(sensor string, level int);
  create window W#keepall as Reading;
  insert into W select * from Reading;
  on Alarm a delete from W where W.sensor = a.sensor;
  @name('out') select * from W match_recognize (measures A.temp as a, B.temp as b pattern (A B));
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{a: 25, b: 10}]}}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{a: 25, b: 25}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{a: 10, b: 25}]}}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 25}, expect: {out: {insert: [{a: 10, b: 25}]}}}
---
scenario: grouping and having over the matches
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select s, count(*) as n from Reading match_recognize (partition by sensor measures A.sensor as s pattern (A B) define B as B.temp > A.temp) group by s having count(*) > 1;
observe: [out]
steps:
- {send: Reading, event: {sensor: b, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: b, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{s: a, 'n': 2}]}}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{s: a, 'n': 3}]}}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{s: a, 'n': 4}]}}}
---
scenario: an output clause over the matches
epl: |
  create schema Reading(sensor string, temp int);
  @name('out') select * from Reading match_recognize (measures A.temp as a pattern (A) define A as A.temp > 10) output every 2 events order by a desc;
observe: [out]
ordered: true
steps:
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{a: 20}, {a: 15}]}}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: b, temp: 20}, expect: {out: {insert: [{a: 25}, {a: 20}]}}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{a: 20}, {a: 20}]}}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{a: 20}, {a: 15}]}}}
- {send: Reading, event: {sensor: b, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{a: 20}, {a: 15}]}}}
---
scenario: in a context
epl: |
  create schema Reading(sensor string, temp int);
  create context C partition by sensor from Reading;
  @name('out') context C select * from Reading match_recognize (measures A.temp as a, B.temp as b pattern (A B) define B as B.temp > A.temp);
observe: [out]
steps:
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{a: 5, b: 15}]}}}
- {send: Reading, event: {sensor: b, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{a: 5, b: 15}]}}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{a: 25, b: 30}]}}}
- {send: Reading, event: {sensor: b, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{a: 10, b: 30}]}}}
- {send: Reading, event: {sensor: a, temp: 15}}
---
scenario: unqualified properties in the first definition
epl: |
  create schema Alarm(sensor string, level int);
  @name('out') select * from Alarm match_recognize (measures A.sensor as a pattern (A B) define A as level = 1);
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{a: b}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{a: a}]}}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 2}, expect: {out: {insert: [{a: a}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 2}, expect: {out: {insert: [{a: a}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
---
scenario: a variable in define
epl: |
  create schema Reading(sensor string, temp int);
  create schema Alarm(sensor string, level int);
  create variable int floor = 10;
  on Alarm set floor = level * 10;
  @name('out') select * from Reading match_recognize (measures A.temp as a pattern (A) define A as A.temp > floor);
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: b, temp: 25}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{a: 15}]}}}
---
scenario: measures into a stream
epl: |
  create schema Reading(sensor string, temp int);
  insert into V select * from Reading match_recognize (measures A.temp as low, B.temp as high pattern (A B) define B as B.temp > A.temp);
  @name('out') select high - low as jump from V;
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 20}, expect: {out: {insert: [{jump: 15}]}}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{jump: 15}]}}}
- {send: Reading, event: {sensor: b, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{jump: 10}]}}}
- {send: Reading, event: {sensor: b, temp: 25}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{jump: 5}]}}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{jump: 10}]}}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 20}, expect: {out: {insert: [{jump: 5}]}}}
---
scenario: a partition that starts on a filled window reports its matches
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create window W#keepall as A;
  insert into W select * from A;
  create context Cx start B end after 5 sec;
  @name('out') context Cx select * from W match_recognize (measures X.id as x, Y.id as y pattern (X Y) define Y as Y.id > X.id);
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {send: A, event: {id: 3}}
- {send: A, event: {id: 4}}
- {send: A, event: {id: 5}}
- {send: B, event: {id: 1}, expect: {out: {insert: [{x: 1, 'y': 2}, {x: 3, 'y': 4}]}}}
- {send: A, event: {id: 6}, expect: {out: {insert: [{x: 5, 'y': 6}]}}}
- {send: A, event: {id: 7}}
---
scenario: a partition that starts on a filled window reports all matches
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create window W#keepall as A;
  insert into W select * from A;
  create context Cx start B end after 5 sec;
  @name('out') context Cx select * from W match_recognize (measures X.id as x, Y.id as y all matches pattern (X Y) define Y as Y.id > X.id);
  @name('out1') context Cx select id, count(*) as c from W;
observe: [out, out1]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {send: A, event: {id: 3}}
- {send: A, event: {id: 4}}
- {send: A, event: {id: 5}}
- {send: B, event: {id: 1}, expect: {out: {insert: [{x: 1, 'y': 2}, {x: 2, 'y': 3}, {x: 3, 'y': 4}, {x: 4, 'y': 5}]}, out1: {insert: [{id: 1, c: 5}, {id: 2, c: 5}, {id: 3, c: 5}, {id: 4, c: 5}, {id: 5, c: 5}]}}}
- {send: A, event: {id: 6}, expect: {out1: {insert: [{id: 6, c: 6}]}}}
- {send: A, event: {id: 7}, expect: {out: {insert: [{x: 6, 'y': 7}]}, out1: {insert: [{id: 7, c: 7}]}}}
---
scenario: the matches in a filled window wait for the output rate
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create window W#keepall as A;
  insert into W select * from A;
  create context Cx start B end after 5 sec;
  @name('out') context Cx select * from W match_recognize (measures X.id as x, Y.id as y pattern (X Y) define Y as Y.id > X.id) output every 1 sec;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {send: A, event: {id: 3}}
- {send: A, event: {id: 4}}
- {send: B, event: {id: 1}}
- {time: 1000, expect: {out: {insert: [{x: 1, 'y': 2}, {x: 3, 'y': 4}]}}}
- {send: A, event: {id: 6}}
- {send: A, event: {id: 7}}
- {time: 2000, expect: {out: {insert: [{x: 6, 'y': 7}]}}}
---
scenario: the rows of a filled window are one batch
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create window W#keepall as A;
  insert into W select * from A;
  create context Cx start B end after 5 sec;
  @name('out') context Cx select * from W match_recognize (measures X.id as x, count(Y.id) as y pattern (X Y+) define X as X.id = 1);
  @name('out1') context Cx select count(*) as c from W match_recognize (measures X.id as x pattern (X) define X as X.id > 2);
  @name('out2') context Cx select * from W match_recognize (measures X.id as x pattern (X) interval 1 sec define X as X.id > 2);
observe: [out, out1, out2]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {send: A, event: {id: 3}}
- {send: A, event: {id: 4}}
- {send: B, event: {id: 1}, expect: {out: {insert: [{x: 1, 'y': 3}]}, out1: {insert: [{c: 2}]}}}
- {send: A, event: {id: 6}, expect: {out1: {insert: [{c: 3}]}}}
- {time: 1000, expect: {out2: {insert: [{x: 3}, {x: 4}, {x: 6}]}}}
- {send: A, event: {id: 7}, expect: {out1: {insert: [{c: 4}]}}}
- {time: 2000, expect: {out2: {insert: [{x: 7}]}}}
