scenario: nth over null values
epl: |
  create schema A(id int, n int);
  @name('out') select nth(n, 1) from A#length(2);
observe: [out]
steps:
- {send: A, event: {id: 1, 'n': 5}, expect: {out: {insert: [{'nth(n,1)': null}]}}}
- {send: A, event: {id: 2, 'n': 1}, expect: {out: {insert: [{'nth(n,1)': 5}]}}}
- {send: A, event: {id: 3, 'n': 2}, expect: {out: {insert: [{'nth(n,1)': 1}]}}}
- {send: A, event: {id: 4, 'n': null}, expect: {out: {insert: [{'nth(n,1)': null}]}}}
---
scenario: lastever skips null values
epl: |
  create schema A(id int, n int, x double);
  @name('out') select id as c0, median(x) as c1, lastever(n) as c2 from A;
observe: [out]
steps:
- {send: A, event: {id: 1, 'n': null, x: null}, expect: {out: {insert: [{c0: 1, c1: null, c2: null}]}}}
- {send: A, event: {id: 2, 'n': 5, x: 0.0}, expect: {out: {insert: [{c0: 2, c1: 0.0, c2: 5}]}}}
- {send: A, event: {id: 3, 'n': 0, x: 0.0}, expect: {out: {insert: [{c0: 3, c1: 0.0, c2: 0}]}}}
- {send: A, event: {id: 4, 'n': 5, x: null}, expect: {out: {insert: [{c0: 4, c1: 0.0, c2: 5}]}}}
- {send: A, event: {id: 5, 'n': 3, x: null}, expect: {out: {insert: [{c0: 5, c1: 0.0, c2: 3}]}}}
- {send: A, event: {id: 6, 'n': 2, x: 0.5}, expect: {out: {insert: [{c0: 6, c1: 0.0, c2: 2}]}}}
- {send: A, event: {id: 7, 'n': 4, x: -0.5}, expect: {out: {insert: [{c0: 7, c1: 0.0, c2: 4}]}}}
- {send: A, event: {id: 8, 'n': 3, x: 1.0}, expect: {out: {insert: [{c0: 8, c1: 0.0, c2: 3}]}}}
- {send: A, event: {id: 9, 'n': 0, x: null}, expect: {out: {insert: [{c0: 9, c1: 0.0, c2: 0}]}}}
- {send: A, event: {id: 10, 'n': 3, x: 0.5}, expect: {out: {insert: [{c0: 10, c1: 0.25, c2: 3}]}}}
- {send: A, event: {id: 11, 'n': null, x: 0.5}, expect: {out: {insert: [{c0: 11, c1: 0.5, c2: 3}]}}}
---
scenario: nth in a group that was emptied
epl: |
  create schema A(id int, k string, n int);
  @name('out') select rstream k as c0, nth(n, 0) as c1 from A#time(2 sec) group by k;
observe: [out]
steps:
- {time: 3000}
- {send: A, event: {id: 1, k: c, 'n': 3}, expect: {out: {insert: [{c0: c, c1: null}]}}}
- {time: 4000}
- {send: A, event: {id: 2, k: a, 'n': 0}, expect: {out: {insert: [{c0: a, c1: null}]}}}
- {send: A, event: {id: 3, k: b, 'n': null}, expect: {out: {insert: [{c0: b, c1: null}]}}}
- {send: A, event: {id: 4, k: null, 'n': null}, expect: {out: {insert: [{c0: null, c1: null}]}}}
- {send: A, event: {id: 5, k: null, 'n': 2}, expect: {out: {insert: [{c0: null, c1: null}]}}}
- {send: A, event: {id: 6, k: a, 'n': null}, expect: {out: {insert: [{c0: a, c1: 0}]}}}
- {send: A, event: {id: 7, k: null, 'n': 2}, expect: {out: {insert: [{c0: null, c1: 2}]}}}
- {send: A, event: {id: 8, k: c, 'n': 3}, expect: {out: {insert: [{c0: c, c1: 3}]}}}
- {send: A, event: {id: 9, k: c, 'n': 5}, expect: {out: {insert: [{c0: c, c1: 3}]}}}
- {send: A, event: {id: 10, k: a, 'n': 4}, expect: {out: {insert: [{c0: a, c1: 0}]}}}
---
scenario: leaving in a group that was emptied
epl: |
  create schema A(id int, g int);
  @name('out') select rstream g as c0, leaving() as c1 from A#expr(current_count <= 3) group by g;
observe: [out]
steps:
- {send: A, event: {id: 1, g: 1}, expect: {out: {insert: [{c0: 1, c1: false}]}}}
- {send: A, event: {id: 2, g: 1}, expect: {out: {insert: [{c0: 1, c1: false}]}}}
- {send: A, event: {id: 3, g: 2}, expect: {out: {insert: [{c0: 2, c1: false}]}}}
- {send: A, event: {id: 4, g: 2}, expect: {out: {insert: [{c0: 1, c1: false}, {c0: 2, c1: false}]}}}
- {send: A, event: {id: 5, g: 1}, expect: {out: {insert: [{c0: 1, c1: true}]}}}
- {send: A, event: {id: 6, g: 1}, expect: {out: {insert: [{c0: 1, c1: true}, {c0: 2, c1: false}]}}}
- {send: A, event: {id: 7, g: 2}, expect: {out: {insert: [{c0: 2, c1: true}]}}}
- {send: A, event: {id: 8, g: 2}, expect: {out: {insert: [{c0: 1, c1: true}, {c0: 2, c1: true}]}}}
- {send: A, event: {id: 9, g: 2}, expect: {out: {insert: [{c0: 1, c1: true}, {c0: 2, c1: true}]}}}
- {send: A, event: {id: 10, g: 1}, expect: {out: {insert: [{c0: 1, c1: true}, {c0: 2, c1: true}]}}}
---
scenario: firstever in a group that was emptied
epl: |
  create schema A(id int, k string, g int, n int);
  @name('out') select irstream g as c0, k as c1, min(n) as c2, firstever(id) as c3 from A#time(2 sec) group by g, k;
observe: [out]
steps:
- {send: A, event: {id: 1, k: b, g: 2, 'n': null}, expect: {out: {insert: [{c0: 2, c1: b, c2: null, c3: 1}], remove: [{c0: 2, c1: b, c2: null, c3: null}]}}}
- {send: A, event: {id: 2, k: c, g: 2, 'n': 0}, expect: {out: {insert: [{c0: 2, c1: c, c2: 0, c3: 2}], remove: [{c0: 2, c1: c, c2: null, c3: null}]}}}
- {send: A, event: {id: 3, k: null, g: 1, 'n': 4}, expect: {out: {insert: [{c0: 1, c1: null, c2: 4, c3: 3}], remove: [{c0: 1, c1: null, c2: null, c3: null}]}}}
- {send: A, event: {id: 4, k: a, g: 2, 'n': 0}, expect: {out: {insert: [{c0: 2, c1: a, c2: 0, c3: 4}], remove: [{c0: 2, c1: a, c2: null, c3: null}]}}}
- {time: 500}
- {time: 1500}
- {send: A, event: {id: 5, k: c, g: 1, 'n': 1}, expect: {out: {insert: [{c0: 1, c1: c, c2: 1, c3: 5}], remove: [{c0: 1, c1: c, c2: null, c3: null}]}}}
- {send: A, event: {id: 6, k: b, g: 2, 'n': 0}, expect: {out: {insert: [{c0: 2, c1: b, c2: 0, c3: 1}], remove: [{c0: 2, c1: b, c2: null, c3: 1}]}}}
- {send: A, event: {id: 7, k: a, g: 2, 'n': 3}, expect: {out: {insert: [{c0: 2, c1: a, c2: 0, c3: 4}], remove: [{c0: 2, c1: a, c2: 0, c3: 4}]}}}
- {send: A, event: {id: 8, k: b, g: 2, 'n': 0}, expect: {out: {insert: [{c0: 2, c1: b, c2: 0, c3: 1}], remove: [{c0: 2, c1: b, c2: 0, c3: 1}]}}}
- {time: 2500, expect: {out: {insert: [{c0: 2, c1: b, c2: 0, c3: 1}, {c0: 2, c1: c, c2: null, c3: 2}, {c0: 1, c1: null, c2: null, c3: 3}, {c0: 2, c1: a, c2: 3, c3: 4}], remove: [{c0: 2, c1: b, c2: 0, c3: 1}, {c0: 2, c1: c, c2: 0, c3: 2}, {c0: 1, c1: null, c2: 4, c3: 3}, {c0: 2, c1: a, c2: 0, c3: 4}]}}}
- {send: A, event: {id: 9, k: c, g: 2, 'n': 3}, expect: {out: {insert: [{c0: 2, c1: c, c2: 3, c3: 9}], remove: [{c0: 2, c1: c, c2: null, c3: 2}]}}}
---
scenario: the event that opens a keyed partition does not end it
epl: |
  create schema A(id int, g int, n int);
  create context Ctx partition by g from A terminated by A(n = 0);
  @name('out') context Ctx select irstream id as c0, context.key1 as c1 from A#time(3 sec);
observe: [out]
steps:
- {send: A, event: {id: 1, g: 2, 'n': 0}, expect: {out: {insert: [{c0: 1, c1: 2}]}}}
---
scenario: last without a window skips null values
epl: |
  create schema A(id int, k string, g int, n int);
  create context Ctx partition by k, g from A;
  @name('out') context Ctx select k as c0, id as c1, last(n) as c2, context.key1 as c3 from A group by k;
observe: [out]
steps:
- {send: A, event: {id: 1, k: b, g: 1, 'n': 5}, expect: {out: {insert: [{c0: b, c1: 1, c2: 5, c3: b}]}}}
- {send: A, event: {id: 2, k: b, g: 1, 'n': 5}, expect: {out: {insert: [{c0: b, c1: 2, c2: 5, c3: b}]}}}
- {send: A, event: {id: 3, k: a, g: 1, 'n': 4}, expect: {out: {insert: [{c0: a, c1: 3, c2: 4, c3: a}]}}}
- {send: A, event: {id: 4, k: null, g: 2, 'n': 0}, expect: {out: {insert: [{c0: null, c1: 4, c2: 0, c3: null}]}}}
- {send: A, event: {id: 5, k: b, g: 2, 'n': 1}, expect: {out: {insert: [{c0: b, c1: 5, c2: 1, c3: b}]}}}
- {send: A, event: {id: 6, k: null, g: 2, 'n': 4}, expect: {out: {insert: [{c0: null, c1: 6, c2: 4, c3: null}]}}}
- {send: A, event: {id: 7, k: b, g: 2, 'n': 1}, expect: {out: {insert: [{c0: b, c1: 7, c2: 1, c3: b}]}}}
- {send: A, event: {id: 8, k: b, g: 2, 'n': 4}, expect: {out: {insert: [{c0: b, c1: 8, c2: 4, c3: b}]}}}
- {send: A, event: {id: 9, k: b, g: 1, 'n': null}, expect: {out: {insert: [{c0: b, c1: 9, c2: 5, c3: b}]}}}
---
scenario: a partition ends before a window inside it expires
epl: |
  create schema A(id int);
  create schema B(id int);
  create context Ctx start pattern [B -> B] end after 2 sec;
  @name('out') context Ctx select irstream id as c0, context.startTime as c1 from A#time(2 sec);
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {time: 999}
- {send: A, event: {id: 3}}
- {time: 1999}
- {send: B, event: {id: 4}}
- {send: B, event: {id: 5}}
- {send: A, event: {id: 6}, expect: {out: {insert: [{c0: 6, c1: 1999}]}}}
- {send: A, event: {id: 7}, expect: {out: {insert: [{c0: 7, c1: 1999}]}}}
- {time: 2499}
- {send: A, event: {id: 8}, expect: {out: {insert: [{c0: 8, c1: 1999}]}}}
- {send: A, event: {id: 9}, expect: {out: {insert: [{c0: 9, c1: 1999}]}}}
- {send: B, event: {id: 10}}
- {send: B, event: {id: 11}}
- {send: A, event: {id: 12}, expect: {out: {insert: [{c0: 12, c1: 1999}]}}}
- {send: A, event: {id: 13}, expect: {out: {insert: [{c0: 13, c1: 1999}]}}}
- {time: 3499}
- {send: A, event: {id: 14}, expect: {out: {insert: [{c0: 14, c1: 1999}]}}}
- {send: B, event: {id: 15}}
- {send: A, event: {id: 16}, expect: {out: {insert: [{c0: 16, c1: 1999}]}}}
- {time: 8499}
---
scenario: a negated range with a null bound is true
epl: |
  create schema A(id int, n int, x double, w long);
  @name('out') select (case when n >= w then Math.abs(coalesce(x, 0)) end) not in (x : 2) as c0, cast(n, float) not in [x : x] as c1 from A;
observe: [out]
steps:
- {send: A, event: {id: 1, 'n': null, x: 0.5, w: 2}, expect: {out: {insert: [{c0: false, c1: false}]}}}
- {send: A, event: {id: 2, 'n': 0, x: null, w: 0}, expect: {out: {insert: [{c0: true, c1: true}]}}}
---
scenario: a half-open range in a filter with equal ends
epl: |
  create schema A(id int, n int, x double, w long);
  @name('out') select id from A(x in [w : x));
  @name('out2') select id from A(n in (1, 2, 4));
  @name('out3') select id from A(not (n != 1));
observe: [out, out2, out3]
steps:
- {send: A, event: {id: 1, 'n': 3, x: 3.5, w: 4}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 2, 'n': 1, x: 2.0, w: 2}, expect: {out: {insert: [{id: 2}]}, out2: {insert: [{id: 2}]}, out3: {insert: [{id: 2}]}}}
---
scenario: null keys in an outer join on two columns
epl: |
  create schema A(id int, k string, g int, n int);
  @name('out') select a.k as c0, a.g as c1, avg(a.n) as c2, count(b.n) as c3 from A#unique(k) as a full outer join A#time(1 sec) as b on a.k = b.k and a.g = b.g group by a.k, a.g;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a, g: 1, 'n': 2}, expect: {out: {insert: [{c0: a, c1: 1, c2: 2.0, c3: 1}]}}}
- {time: 1000, expect: {out: {insert: [{c0: a, c1: 1, c2: null, c3: 0}]}}}
- {send: A, event: {id: 2, k: a, g: 2, 'n': 5}, expect: {out: {insert: [{c0: a, c1: 1, c2: null, c3: 0}, {c0: a, c1: 2, c2: 5.0, c3: 1}]}}}
- {time: 3000, expect: {out: {insert: [{c0: a, c1: 2, c2: null, c3: 0}]}}}
- {send: A, event: {id: 3, k: null, g: 2, 'n': null}, expect: {out: {insert: [{c0: null, c1: 2, c2: null, c3: 0}]}}}
---
scenario: null keys in a full outer join
epl: |
  create schema A(id int, k string);
  create schema B(id int, k string);
  @name('out') select a.id as c0, b.id as c1 from A#length(4) as a full outer join B#length(3) as b on a.k = b.k;
observe: [out]
steps:
- {send: B, event: {id: 1, k: a}, expect: {out: {insert: [{c0: null, c1: 1}]}}}
- {send: B, event: {id: 2, k: a}, expect: {out: {insert: [{c0: null, c1: 2}]}}}
- {send: B, event: {id: 3, k: b}, expect: {out: {insert: [{c0: null, c1: 3}]}}}
- {send: B, event: {id: 4, k: b}, expect: {out: {insert: [{c0: null, c1: 4}]}}}
- {send: B, event: {id: 5, k: null}, expect: {out: {insert: [{c0: null, c1: 5}]}}}
- {send: B, event: {id: 6, k: c}, expect: {out: {insert: [{c0: null, c1: 6}]}}}
- {send: A, event: {id: 7, k: c}, expect: {out: {insert: [{c0: 7, c1: 6}]}}}
- {send: A, event: {id: 8, k: b}, expect: {out: {insert: [{c0: 8, c1: 4}]}}}
- {send: A, event: {id: 9, k: b}, expect: {out: {insert: [{c0: 9, c1: 4}]}}}
- {send: A, event: {id: 10, k: null}, expect: {out: {insert: [{c0: 10, c1: 5}]}}}
---
scenario: an inner join inside a full outer join
epl: |
  create schema A(id int, k string, g int, n int);
  create schema B(id int, k string, g int, n int);
  create schema C(id int, k string, g int, n int);
  @name('out') select a.id as c0, b.id as c1, c.id as c2 from A.win:length(3) as a inner join B.win:time(1 sec) as b on a.k = b.k and a.g = b.g full outer join C.std:unique(n) as c on a.k = c.k;
observe: [out]
steps:
- {send: C, event: {id: 1, k: c, g: 1, 'n': 1}}
---
scenario: a unidirectional stream after an inner join
epl: |
  create schema A(id int, k string);
  create schema B(id int, k string);
  create schema C(id int, k string);
  @name('out') select irstream a.id as c0, b.id as c1, c.id as c2 from A#length(3) as a inner join B#time_batch(2 sec, 'FORCE_UPDATE') as b on a.k = b.k full outer join C as c unidirectional on a.k = c.k;
observe: [out]
steps:
- {send: A, event: {id: 1, k: b}}
- {send: C, event: {id: 2, k: c}}
---
scenario: a match completed after its interval comes out at once
epl: |
  create schema A(id int, n int, ok boolean);
  @name('out') select * from A match_recognize (measures first(V0.id) as c0, last(V0.id) as c1, V1.id as c2 pattern (V0* V1) interval 1 sec define V0 as not V0.ok, V1 as V1.n < 3);
observe: [out]
steps:
- {send: A, event: {id: 1, 'n': 2, ok: null}}
- {send: A, event: {id: 2, 'n': 1, ok: true}}
- {send: A, event: {id: 3, 'n': 5, ok: false}}
- {send: A, event: {id: 4, 'n': 5, ok: true}}
- {send: A, event: {id: 5, 'n': 0, ok: false}}
- {time: 1000, expect: {out: {insert: [{c0: null, c1: null, c2: 1}, {c0: null, c1: null, c2: 2}, {c0: null, c1: null, c2: 5}]}}}
- {send: A, event: {id: 6, 'n': 1, ok: false}, expect: {out: {insert: [{c0: 5, c1: 5, c2: 6}]}}}
---
scenario: a late match makes waiting matches skip
epl: |
  create schema A(id int, n int);
  @name('out') select * from A match_recognize (measures V0.id as c0, V1.id as c1, sum(V2.id) as c2, count(V2.id) as c3 pattern (V0 V1 V2+) interval 3 sec define V0 as V0.n < 3);
observe: [out]
steps:
- {send: A, event: {id: 1, 'n': 0}}
- {send: A, event: {id: 2, 'n': 5}}
- {time: 1000}
- {send: A, event: {id: 3, 'n': 2}}
- {send: A, event: {id: 4, 'n': 4}}
- {send: A, event: {id: 5, 'n': 1}}
- {time: 2000}
- {send: A, event: {id: 6, 'n': 0}}
- {time: 4000, expect: {out: {insert: [{c0: 1, c1: 2, c2: 18, c3: 4}]}}}
- {time: 5000}
- {send: A, event: {id: 7, 'n': 1}, expect: {out: {insert: [{c0: 1, c1: 2, c2: 25, c3: 5}]}}}
---
scenario: of equally greedy matches the longest wins
epl: |
  create schema A(id int, n int, ok boolean);
  @name('out') select * from A match_recognize (measures V0.id as c0, first(V1.id) as c1, count(V1.id) as c2, V2[1].id as c3, count(V2.id) as c4 after match skip past last row pattern (V0 (V1 V2)*) interval 3 sec define V0 as V0.n < 3, V1 as not V1.ok, V2 as not V2.ok);
observe: [out]
steps:
- {send: A, event: {id: 1, 'n': 1, ok: false}}
- {send: A, event: {id: 2, 'n': null, ok: false}}
- {send: A, event: {id: 3, 'n': 4, ok: null}}
- {send: A, event: {id: 4, 'n': 5, ok: true}}
- {send: A, event: {id: 5, 'n': 0, ok: true}}
- {send: A, event: {id: 6, 'n': 1, ok: false}}
- {time: 1000}
- {time: 1500}
- {send: A, event: {id: 7, 'n': 0, ok: true}}
- {time: 2500}
- {send: A, event: {id: 8, 'n': 5, ok: false}}
- {send: A, event: {id: 9, 'n': 3, ok: false}}
- {time: 3000, expect: {out: {insert: [{c0: 1, c1: null, c2: 0, c3: null, c4: 0}, {c0: 5, c1: null, c2: 0, c3: null, c4: 0}, {c0: 6, c1: null, c2: 0, c3: null, c4: 0}]}}}
- {send: A, event: {id: 10, 'n': 4, ok: true}}
- {time: 3001}
- {send: A, event: {id: 11, 'n': 4, ok: false}}
- {send: A, event: {id: 12, 'n': 5, ok: null}}
- {time: 4000}
- {send: A, event: {id: 13, 'n': 3, ok: false}}
- {send: A, event: {id: 14, 'n': 1, ok: false}}
- {time: 9000, expect: {out: {insert: [{c0: 7, c1: 8, c2: 1, c3: null, c4: 1}, {c0: 14, c1: null, c2: 0, c3: null, c4: 0}]}}}
---
scenario: prev in define reaches events that left the window
epl: |
  create schema A(id int, g int, n int);
  @name('out') select * from A#length(5) match_recognize (partition by g measures V0.id as c0, V1[1].id as c1, count(V1.id) as c2, sum(V2.id) as c3, count(V2.id) as c4 after match skip to current row pattern (V0? (V1 V2)+) define V0 as V0.n >= 2, V2 as V2.n < prev(V2.n, 2));
observe: [out]
steps:
- {send: A, event: {id: 1, g: 2, 'n': 4}}
- {send: A, event: {id: 2, g: 1, 'n': 1}}
- {send: A, event: {id: 3, g: 2, 'n': 4}}
- {send: A, event: {id: 4, g: 2, 'n': 5}}
- {send: A, event: {id: 5, g: 1, 'n': 5}}
- {send: A, event: {id: 6, g: 2, 'n': 1}, expect: {out: {insert: [{c0: 3, c1: null, c2: 1, c3: 6, c4: 1}, {c0: null, c1: null, c2: 1, c3: 6, c4: 1}]}}}
- {send: A, event: {id: 7, g: 2, 'n': 5}}
- {send: A, event: {id: 8, g: 2, 'n': 1}}
- {send: A, event: {id: 9, g: 1, 'n': 2}}
- {send: A, event: {id: 10, g: 1, 'n': 3}, expect: {out: {insert: [{c0: null, c1: null, c2: 1, c3: 10, c4: 1}]}}}
---
scenario: a crontab keeps the milliseconds of its start
epl: |
  create schema A(id int, g int, ok boolean);
  @name('out') select a.id as c0 from A#expr(sum(g) < 5) as a where not a.ok output all at (*, *, *, *, *, [1, 4, 5]);
observe: [out]
steps:
- {time: 3000}
- {send: A, event: {id: 1, g: 2, ok: true}}
- {send: A, event: {id: 2, g: 2, ok: true}}
- {time: 3500}
- {send: A, event: {id: 3, g: 1, ok: null}}
- {send: A, event: {id: 4, g: 2, ok: true}}
- {send: A, event: {id: 5, g: 2, ok: false}}
- {send: A, event: {id: 6, g: 1, ok: null}}
- {time: 4499}
---
scenario: a trigger deletes from a batch that is being gathered
epl: |
  create schema A(id int, k string, x double);
  create schema C(id int, k string, x double);
  create window W#length_batch(2) as A;
  insert into W select * from A;
  on C as e delete from W as r where e.k = r.k;
  @name('out') select irstream r.id as c0 from W as r where r.x > 2.0;
observe: [out]
steps:
- {send: C, event: {id: 1, k: a, x: 2.5}}
- {send: A, event: {id: 2, k: c, x: 3.0}}
- {send: C, event: {id: 3, k: a, x: 2.5}}
- {send: C, event: {id: 4, k: a, x: 3.5}}
- {send: A, event: {id: 5, k: b, x: -0.5}, expect: {out: {insert: [{c0: 2}]}}}
- {send: A, event: {id: 6, k: c, x: -0.5}}
- {send: C, event: {id: 7, k: c, x: -0.5}}
- {send: A, event: {id: 8, k: b, x: 3.0}}
---
scenario: a unidirectional named window has no remove stream
epl: |
  create schema A(id int, k string, n int);
  create schema C(id int, k string, n int);
  @name('out') create window W#length(2) as A;
  insert into W select * from A;
  @name('out2') select irstream a.id as c0, b.id as c1 from C#length(4) as a right outer join W as b unidirectional on a.k = b.k;
observe: [out, out2]
steps:
- {send: A, event: {id: 1, k: c, 'n': 1}, expect: {out: {insert: [{id: 1, k: c, 'n': 1}]}, out2: {insert: [{c0: null, c1: 1}]}}}
- {send: C, event: {id: 2, k: a, 'n': 5}}
- {send: C, event: {id: 3, k: a, 'n': 1}}
- {send: A, event: {id: 4, k: a, 'n': 5}, expect: {out: {insert: [{id: 4, k: a, 'n': 5}]}, out2: {insert: [{c0: 2, c1: 4}, {c0: 3, c1: 4}]}}}
- {send: A, event: {id: 5, k: c, 'n': 4}, expect: {out: {insert: [{id: 5, k: c, 'n': 4}], remove: [{id: 1, k: c, 'n': 1}]}, out2: {insert: [{c0: null, c1: 5}]}}}
---
scenario: a trigger updates a batch that is being gathered
epl: |
  create schema A(id int, g int, n int, x double);
  create schema B(id int, g int, n int, x double);
  @name('out') create window W#length_batch(2) as A;
  insert into W select * from A;
  @name('out2') on B as e update W as r set n = e.n, g = coalesce(initial.n, 0) where e.x = r.n;
  @name('out3') select id as c0 from W;
observe: [out, out2, out3]
steps:
- {send: A, event: {id: 1, g: 1, 'n': 5, x: 0.5}}
- {send: A, event: {id: 2, g: 1, 'n': 0, x: 1.5}, expect: {out: {insert: [{id: 1, g: 1, 'n': 5, x: 0.5}, {id: 2, g: 1, 'n': 0, x: 1.5}]}, out3: {insert: [{c0: 1}, {c0: 2}]}}}
- {send: B, event: {id: 3, g: 2, 'n': 1, x: 1.5}}
- {send: A, event: {id: 4, g: 1, 'n': 0, x: 1.5}}
- {send: B, event: {id: 5, g: 1, 'n': 5, x: 0.5}}
- {send: A, event: {id: 6, g: 1, 'n': 5, x: 1.5}, expect: {out: {insert: [{id: 4, g: 1, 'n': 0, x: 1.5}, {id: 6, g: 1, 'n': 5, x: 1.5}], remove: [{id: 1, g: 1, 'n': 5, x: 0.5}, {id: 2, g: 1, 'n': 0, x: 1.5}]}, out3: {insert: [{c0: 4}, {c0: 6}]}}}
- {send: A, event: {id: 7, g: 2, 'n': 1, x: 3.0}}
- {send: A, event: {id: 8, g: 2, 'n': 0, x: 2.0}, expect: {out: {insert: [{id: 7, g: 2, 'n': 1, x: 3.0}, {id: 8, g: 2, 'n': 0, x: 2.0}], remove: [{id: 4, g: 1, 'n': 0, x: 1.5}, {id: 6, g: 1, 'n': 5, x: 1.5}]}, out3: {insert: [{c0: 7}, {c0: 8}]}}}
- {send: A, event: {id: 9, g: 1, 'n': 1, x: 0.0}}
- {send: A, event: {id: 10, g: 2, 'n': 2, x: 0.0}, expect: {out: {insert: [{id: 9, g: 1, 'n': 1, x: 0.0}, {id: 10, g: 2, 'n': 2, x: 0.0}], remove: [{id: 7, g: 2, 'n': 1, x: 3.0}, {id: 8, g: 2, 'n': 0, x: 2.0}]}, out3: {insert: [{c0: 9}, {c0: 10}]}}}
- {send: A, event: {id: 11, g: 1, 'n': 0, x: 0.5}}
- {send: B, event: {id: 12, g: 1, 'n': 0, x: 0.0}, expect: {out2: {insert: [{id: 11, g: 0, 'n': 0, x: 0.5}], remove: [{id: 11, g: 1, 'n': 0, x: 0.5}]}}}
---
scenario: output all after a time
epl: |
  create schema A(id int);
  @name('out') select irstream id as c0 from A output after 1 sec all every 4 sec;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {time: 1000}
- {send: A, event: {id: 2}}
- {send: A, event: {id: 3}}
- {time: 1500}
- {send: A, event: {id: 4}}
- {send: A, event: {id: 5}}
- {time: 2500}
- {send: A, event: {id: 6}}
- {send: A, event: {id: 7}}
- {time: 3499}
- {send: A, event: {id: 8}}
- {send: A, event: {id: 9}}
- {send: A, event: {id: 10}}
- {send: A, event: {id: 11}}
- {send: A, event: {id: 12}}
- {send: A, event: {id: 13}}
- {time: 8499, expect: {out: {insert: [{c0: 1}, {c0: 2}, {c0: 3}, {c0: 4}, {c0: 5}, {c0: 6}, {c0: 7}, {c0: 8}, {c0: 9}, {c0: 10}, {c0: 11}, {c0: 12}, {c0: 13}]}}}
---
scenario: output after some events and then every period
epl: |
  create schema A(id int, n int, w long);
  @name('out') select irstream id as c0, median(w) as c1, first(n) as c2 from A#length(4) output after 2 events every 2 sec;
observe: [out]
steps:
- {send: A, event: {id: 1, 'n': 3, w: 3}}
- {send: A, event: {id: 2, 'n': 1, w: null}}
- {send: A, event: {id: 3, 'n': 4, w: 4}}
- {time: 1000}
- {send: A, event: {id: 4, 'n': 2, w: 2}}
- {time: 1500}
- {send: A, event: {id: 5, 'n': 4, w: 0}}
- {send: A, event: {id: 6, 'n': 1, w: -2}}
- {send: A, event: {id: 7, 'n': 1, w: -2}}
- {send: A, event: {id: 8, 'n': 1, w: 0}}
- {send: A, event: {id: 9, 'n': 0, w: 3}}
- {send: A, event: {id: 10, 'n': 1, w: 2}}
- {time: 2000, expect: {out: {insert: [{c0: 1, c1: 3.0, c2: 3}, {c0: 2, c1: 3.0, c2: 3}, {c0: 3, c1: 3.5, c2: 3}, {c0: 4, c1: 3.0, c2: 3}, {c0: 5, c1: 2.0, c2: 1}, {c0: 6, c1: 1.0, c2: 4}, {c0: 7, c1: -1.0, c2: 2}, {c0: 8, c1: -1.0, c2: 4}, {c0: 9, c1: -1.0, c2: 1}, {c0: 10, c1: 1.0, c2: 1}], remove: [{c0: 1, c1: 2.0, c2: 1}, {c0: 2, c1: 1.0, c2: 4}, {c0: 3, c1: -1.0, c2: 2}, {c0: 4, c1: -1.0, c2: 4}, {c0: 5, c1: -1.0, c2: 1}, {c0: 6, c1: 1.0, c2: 1}]}}}
---
scenario: output last for a group that was emptied
epl: |
  create schema A(id int, g int, n int);
  @name('out') select irstream g as c0, minever(n) as c1 from A#length(4) group by g output last every 1 events;
observe: [out]
steps:
- {send: A, event: {id: 1, g: 2, 'n': 3}, expect: {out: {insert: [{c0: 2, c1: 3}], remove: [{c0: 2, c1: null}]}}}
- {send: A, event: {id: 2, g: 2, 'n': 4}, expect: {out: {insert: [{c0: 2, c1: 3}], remove: [{c0: 2, c1: 3}]}}}
- {send: A, event: {id: 3, g: 2, 'n': 5}, expect: {out: {insert: [{c0: 2, c1: 3}], remove: [{c0: 2, c1: 3}]}}}
- {send: A, event: {id: 4, g: 2, 'n': null}, expect: {out: {insert: [{c0: 2, c1: 3}], remove: [{c0: 2, c1: 3}]}}}
- {send: A, event: {id: 5, g: 1, 'n': null}, expect: {out: {insert: [{c0: 1, c1: null}, {c0: 2, c1: 3}], remove: [{c0: 1, c1: null}, {c0: 2, c1: 3}]}}}
- {send: A, event: {id: 6, g: 1, 'n': null}, expect: {out: {insert: [{c0: 1, c1: null}, {c0: 2, c1: 3}], remove: [{c0: 1, c1: null}, {c0: 2, c1: 3}]}}}
- {send: A, event: {id: 7, g: 1, 'n': 0}, expect: {out: {insert: [{c0: 1, c1: 0}, {c0: 2, c1: 3}], remove: [{c0: 1, c1: null}, {c0: 2, c1: 3}]}}}
- {send: A, event: {id: 8, g: 1, 'n': null}, expect: {out: {insert: [{c0: 1, c1: 0}, {c0: 2, c1: 3}], remove: [{c0: 1, c1: 0}, {c0: 2, c1: 3}]}}}
---
scenario: output all with a row for each event of a group
epl: |
  create schema A(id int, g int, n int);
  @name('out') select irstream g as c0, id as c1, count(n) as c2 from A#time(3 sec) group by g output all every 2 sec;
observe: [out]
steps:
- {send: A, event: {id: 1, g: 1, 'n': 3}}
- {send: A, event: {id: 2, g: 2, 'n': 1}}
- {send: A, event: {id: 3, g: 2, 'n': 5}}
- {time: 3000, expect: {out: {insert: [{c0: 1, c1: 1, c2: 1}, {c0: 2, c1: 2, c2: 1}, {c0: 2, c1: 3, c2: 2}]}}}
- {send: A, event: {id: 4, g: 2, 'n': 5}}
- {send: A, event: {id: 5, g: 1, 'n': 3}}
- {time: 3001}
- {time: 4001, expect: {out: {insert: [{c0: 1, c1: 1, c2: 0}, {c0: 2, c1: 3, c2: 0}, {c0: 2, c1: 4, c2: 1}, {c0: 1, c1: 5, c2: 1}], remove: [{c0: 1, c1: 1, c2: 0}, {c0: 2, c1: 2, c2: 0}, {c0: 2, c1: 3, c2: 0}]}}}
---
scenario: output all with having on both streams
epl: |
  create schema A(id int, n int);
  @name('out') select irstream sum(distinct n) as c0, max(n) as c1 from A#time(2 sec) having count(*) < 3 output all every 1 events;
observe: [out]
steps:
- {send: A, event: {id: 1, 'n': 4}, expect: {out: {insert: [{c0: 4, c1: 4}], remove: [{c0: null, c1: null}]}}}
- {send: A, event: {id: 2, 'n': 5}, expect: {out: {insert: [{c0: 9, c1: 5}], remove: [{c0: 4, c1: 4}]}}}
- {send: A, event: {id: 3, 'n': 4}, expect: {out: {remove: [{c0: 9, c1: 5}]}}}
- {send: A, event: {id: 4, 'n': 3}}
- {send: A, event: {id: 5, 'n': 4}}
- {send: A, event: {id: 6, 'n': 2}}
- {send: A, event: {id: 7, 'n': 1}}
- {send: A, event: {id: 8, 'n': 0}}
- {time: 1000}
- {send: A, event: {id: 9, 'n': 1}}
- {send: A, event: {id: 10, 'n': 5}}
- {send: A, event: {id: 11, 'n': 3}}
- {send: A, event: {id: 12, 'n': 1}}
- {send: A, event: {id: 13, 'n': 4}}
- {send: A, event: {id: 14, 'n': 2}}
- {time: 4000, expect: {out: {insert: [{c0: null, c1: null}], remove: [{c0: null, c1: null}]}}}
---
scenario: a snapshot while a batch is released
epl: |
  create schema A(id int, k string, g int, n int);
  @name('out') select irstream g as c0, sum(n * g) as c1, first(k) as c2 from A.win:time_batch(3 sec, 0L) group by g output snapshot every 3 events;
observe: [out]
steps:
- {send: A, event: {id: 1, k: c, g: 1, 'n': 5}}
- {send: A, event: {id: 2, k: b, g: 1, 'n': 0}}
- {send: A, event: {id: 3, k: b, g: 1, 'n': 4}}
- {send: A, event: {id: 4, k: b, g: 2, 'n': 5}}
- {time: 999}
- {send: A, event: {id: 5, k: b, g: 1, 'n': 5}}
- {time: 2999}
- {time: 3499, expect: {out: {insert: [{c0: 1, c1: 14, c2: c}, {c0: 2, c1: 10, c2: b}]}}}
---
scenario: output first for a group that was emptied
epl: |
  create schema A(id int, k string, w long);
  @name('out') select irstream k as c0, sum(distinct w) as c1, leaving() as c2 from A#lastevent() group by k output first every 1 events;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a, w: null}, expect: {out: {insert: [{c0: a, c1: null, c2: false}], remove: [{c0: a, c1: null, c2: false}]}}}
- {send: A, event: {id: 2, k: a, w: 0}, expect: {out: {insert: [{c0: a, c1: 0, c2: true}], remove: [{c0: a, c1: null, c2: false}]}}}
- {send: A, event: {id: 3, k: c, w: null}, expect: {out: {insert: [{c0: c, c1: null, c2: false}, {c0: a, c1: null, c2: true}], remove: [{c0: c, c1: null, c2: false}, {c0: a, c1: 0, c2: true}]}}}
- {send: A, event: {id: 4, k: null, w: 0}, expect: {out: {insert: [{c0: null, c1: 0, c2: false}, {c0: c, c1: null, c2: true}], remove: [{c0: null, c1: null, c2: false}, {c0: c, c1: null, c2: false}]}}}
- {send: A, event: {id: 5, k: null, w: 4}, expect: {out: {insert: [{c0: null, c1: 4, c2: true}], remove: [{c0: null, c1: 0, c2: false}]}}}
- {send: A, event: {id: 6, k: a, w: -2}, expect: {out: {insert: [{c0: a, c1: -2, c2: false}, {c0: null, c1: null, c2: true}], remove: [{c0: a, c1: null, c2: false}, {c0: null, c1: 4, c2: true}]}}}
- {send: A, event: {id: 7, k: a, w: 4}, expect: {out: {insert: [{c0: a, c1: 4, c2: true}], remove: [{c0: a, c1: -2, c2: false}]}}}
- {send: A, event: {id: 8, k: b, w: 4}, expect: {out: {insert: [{c0: b, c1: 4, c2: false}, {c0: a, c1: null, c2: true}], remove: [{c0: b, c1: null, c2: false}, {c0: a, c1: 4, c2: true}]}}}
- {send: A, event: {id: 9, k: null, w: 1}, expect: {out: {insert: [{c0: null, c1: 1, c2: false}, {c0: b, c1: null, c2: true}], remove: [{c0: null, c1: null, c2: false}, {c0: b, c1: 4, c2: false}]}}}
- {send: A, event: {id: 10, k: c, w: -1}, expect: {out: {insert: [{c0: c, c1: -1, c2: false}, {c0: null, c1: null, c2: true}], remove: [{c0: c, c1: null, c2: false}, {c0: null, c1: 1, c2: false}]}}}
- {send: A, event: {id: 11, k: a, w: 1}, expect: {out: {insert: [{c0: a, c1: 1, c2: false}, {c0: c, c1: null, c2: true}], remove: [{c0: a, c1: null, c2: false}, {c0: c, c1: -1, c2: false}]}}}
- {send: A, event: {id: 12, k: a, w: 1}, expect: {out: {insert: [{c0: a, c1: 1, c2: true}], remove: [{c0: a, c1: 1, c2: false}]}}}
- {send: A, event: {id: 13, k: b, w: null}, expect: {out: {insert: [{c0: b, c1: null, c2: false}, {c0: a, c1: null, c2: true}], remove: [{c0: b, c1: null, c2: false}, {c0: a, c1: 1, c2: true}]}}}
- {send: A, event: {id: 14, k: a, w: 4}, expect: {out: {insert: [{c0: a, c1: 4, c2: false}, {c0: b, c1: null, c2: true}], remove: [{c0: a, c1: null, c2: true}, {c0: b, c1: null, c2: false}]}}}
---
scenario: output last after some events with groups
epl: |
  create schema A(id int, k string, g int, n int);
  @name('out') select k as c0, g as c1, id as c2, last(n, 1) as c3 from A#keepall() group by k, g output after 2 events last every 3 events;
observe: [out]
steps:
- {send: A, event: {id: 1, k: null, g: 1, 'n': 1}}
- {send: A, event: {id: 2, k: null, g: 2, 'n': null}}
- {send: A, event: {id: 3, k: a, g: 1, 'n': 1}}
- {send: A, event: {id: 4, k: b, g: 1, 'n': 1}}
- {send: A, event: {id: 5, k: b, g: 2, 'n': 5}, expect: {out: {insert: [{c0: null, c1: 1, c2: 1, c3: null}, {c0: null, c1: 2, c2: 2, c3: null}, {c0: a, c1: 1, c2: 3, c3: null}, {c0: b, c1: 1, c2: 4, c3: null}, {c0: b, c1: 2, c2: 5, c3: null}]}}}
---
scenario: a filter with a condition gets an event before one without
epl: |
  create schema A(id int, g int);
  @name('out') select irstream t0.id as c0, t1.id as c1, t2.id as c2 from pattern [every (t0=A -> (t1=A or t2=A(g = t0.g)))];
observe: [out]
steps:
- {send: A, event: {id: 1, g: 2}}
- {send: A, event: {id: 2, g: 2}, expect: {out: {insert: [{c0: 1, c1: null, c2: 2}]}}}
---
scenario: the body of until gets an event before its end
epl: |
  create schema A(id int, n int);
  create schema B(id int, n int);
  @name('out') select t0.id as c0, t1[0].id as c1, t1[1].id as c2, t1[2].id as c3 from pattern [t0=A -> (every ([:2] t1=B(n > t0.n) until B))];
observe: [out]
steps:
- {send: A, event: {id: 1, 'n': 1}}
- {send: B, event: {id: 2, 'n': 3}, expect: {out: {insert: [{c0: 1, c1: 2, c2: null, c3: null}]}}}
---
scenario: a pattern timer keeps the milliseconds of its start
epl: |
  create schema A(id int, g int, n int);
  create schema B(id int, g int, n int);
  @name('out') select irstream t1.g as c0, t0.id as c1, t1.id as c2, count(*) as c3 from pattern [every t0=A -> (timer:at(*, *, *, *, *, */3) and not B -> t1=A(g = t0.g, n <= t0.n))] group by t1.g;
observe: [out]
steps:
- {send: A, event: {id: 1, g: 1, 'n': 4}}
- {send: B, event: {id: 2, g: 2, 'n': 1}}
- {send: A, event: {id: 3, g: 1, 'n': 4}}
- {send: A, event: {id: 4, g: 1, 'n': 3}}
- {time: 500}
- {send: A, event: {id: 5, g: 1, 'n': 5}}
- {send: A, event: {id: 6, g: 1, 'n': 0}}
- {send: B, event: {id: 7, g: 1, 'n': 4}}
- {send: B, event: {id: 8, g: 2, 'n': 5}}
- {time: 1500}
- {send: B, event: {id: 9, g: 2, 'n': 1}}
- {time: 2500}
- {send: A, event: {id: 10, g: 2, 'n': 1}}
- {time: 3499}
- {send: B, event: {id: 11, g: 2, 'n': 5}}
- {send: A, event: {id: 12, g: 2, 'n': 1}}
---
scenario: a subquery of several columns and no row is empty
epl: |
  create schema A(id int, k string, n int);
  create schema B(id int, k string, n int);
  @name('out') select irstream a.id as c0, (select s.id as i, s.n as v from B#unique(k) as s) as c1 from A#length(2) as a;
observe: [out]
steps:
- {send: A, event: {id: 1, k: b, 'n': 1}, expect: {out: {insert: [{c0: 1, c1: {}}]}}}
---
scenario: a subquery whose window expires with the outer one
epl: |
  create schema A(id int, n int);
  create schema B(id int, n int);
  @name('out') select irstream a.id as c0, (select count(*) as c, max(s.n) as top from B.win:time(2 sec) as s) as c1 from A.win:time(2 sec) as a;
observe: [out]
steps:
- {send: B, event: {id: 1, 'n': 2}}
- {send: A, event: {id: 2, 'n': 2}, expect: {out: {insert: [{c0: 2, c1: {c: 1, top: 2}}]}}}
- {time: 1}
- {send: A, event: {id: 3, 'n': 1}, expect: {out: {insert: [{c0: 3, c1: {c: 1, top: 2}}]}}}
- {send: B, event: {id: 4, 'n': 2}}
- {time: 3001, expect: {out: {remove: [{c0: 2, c1: {c: 2, top: 2}}, {c0: 3, c1: {c: 1, top: 2}}]}}}
---
scenario: an output period from a variable that changes
epl: |
  create schema A(id int, n int);
  create schema B(id int, n int);
  create variable int v = 3;
  @name('out') on B set v = coalesce(n, 0) + 1;
  @name('out2') select id from A output last every v sec;
observe: [out, out2]
steps:
- {send: B, event: {id: 1, 'n': 3}, expect: {out: {insert: [{v: 4}]}}}
- {time: 3000}
- {send: A, event: {id: 2, 'n': 5}}
- {send: A, event: {id: 3, 'n': 5}}
- {time: 3500}
- {time: 4500}
- {send: A, event: {id: 4, 'n': 5}}
- {send: B, event: {id: 5, 'n': null}, expect: {out: {insert: [{v: 1}]}}}
- {send: A, event: {id: 6, 'n': 4}}
- {send: A, event: {id: 7, 'n': 4}}
- {send: A, event: {id: 8, 'n': 3}}
- {time: 6500, expect: {out2: {insert: [{id: 8}]}}}
---
scenario: a query that changes a table returns no rows
epl: |
  create schema A(id int, k string, g int, n int, x double, w long);
  create schema B(id int, k string, g int, n int, x double, w long);
  create schema C(id int, k string, g int, n int, x double, w long);
  create table T(k string primary key, id int, g int, n int, x double, w long);
  on A(k is not null) as e merge T as r where r.k = e.k when not matched then insert select e.id as id, e.k as k, e.g as g, e.n as n;
  @name('out') on B(k is not null) as e merge T as r where r.k = e.k when not matched then insert select e.id as id, e.k as k, e.g as g, e.n as n when matched and r.n > 1 then delete;
  @name('out2') select id from C(n > T[k].n);
observe: [out, out2]
steps:
- {send: A, event: {id: 1, k: a, g: 1, 'n': 5, x: 1.0, w: -2}}
- {send: A, event: {id: 2, k: c, g: 2, 'n': 1, x: null, w: -2}}
- {send: C, event: {id: 3, k: a, g: 1, 'n': 5, x: null, w: 1}}
- {send: B, event: {id: 4, k: c, g: 1, 'n': 4, x: 4.0, w: 1}}
- {send: A, event: {id: 5, k: a, g: 2, 'n': 3, x: 0.5, w: null}}
- {send: B, event: {id: 6, k: b, g: 2, 'n': 3, x: -0.5, w: 2}, expect: {out: {insert: [{k: b, id: 6, g: 2, 'n': 3, x: null, w: null}]}}}
- {send: B, event: {id: 7, k: c, g: 1, 'n': 4, x: 1.0, w: 3}}
- {send: A, event: {id: 8, k: b, g: 1, 'n': 0, x: 0.0, w: -2}}
- {query: 'delete from T where n in (1, 2)', rows: []}
---
scenario: a time window keeps the period that it started with
epl: |
  create schema A(id int, g int);
  create schema B(id int, g int);
  create variable int v = 1;
  @name('out') on B set v = g + 1;
  @name('out2') select irstream id from A#time(v sec);
observe: [out, out2]
steps:
- {send: A, event: {id: 1, g: 1}, expect: {out2: {insert: [{id: 1}]}}}
- {time: 1000, expect: {out2: {remove: [{id: 1}]}}}
- {send: A, event: {id: 2, g: 2}, expect: {out2: {insert: [{id: 2}]}}}
- {send: A, event: {id: 3, g: 1}, expect: {out2: {insert: [{id: 3}]}}}
- {time: 1001}
- {send: A, event: {id: 4, g: 2}, expect: {out2: {insert: [{id: 4}]}}}
- {time: 1501}
- {time: 2501, expect: {out2: {remove: [{id: 2}, {id: 3}, {id: 4}]}}}
- {time: 5501}
- {send: A, event: {id: 5, g: 1}, expect: {out2: {insert: [{id: 5}]}}}
- {send: A, event: {id: 6, g: 1}, expect: {out2: {insert: [{id: 6}]}}}
- {send: B, event: {id: 7, g: 2}, expect: {out: {insert: [{v: 3}]}}}
- {send: A, event: {id: 8, g: 2}, expect: {out2: {insert: [{id: 8}]}}}
- {time: 6501, expect: {out2: {remove: [{id: 5}, {id: 6}, {id: 8}]}}}
- {send: A, event: {id: 9, g: 1}, expect: {out2: {insert: [{id: 9}]}}}
- {send: A, event: {id: 10, g: 2}, expect: {out2: {insert: [{id: 10}]}}}
- {send: A, event: {id: 11, g: 2}, expect: {out2: {insert: [{id: 11}]}}}
- {send: A, event: {id: 12, g: 1}, expect: {out2: {insert: [{id: 12}]}}}
- {send: B, event: {id: 13, g: 2}, expect: {out: {insert: [{v: 3}]}}}
- {send: A, event: {id: 14, g: 1}, expect: {out2: {insert: [{id: 14}]}}}
- {time: 7500}
- {time: 12500, expect: {out2: {remove: [{id: 9}, {id: 10}, {id: 11}, {id: 12}, {id: 14}]}}}
---
scenario: a terminated match lets open attempts go on
epl: |
  create schema A(id int, n int, ok boolean);
  @name('out') select * from A match_recognize (measures V0.id as c0, V1.id as c1, V2.id as c2 pattern (V0 V1 V2) interval 4 sec or terminated define V0 as V0.n >= prev(V0.n), V2 as V2.ok);
observe: [out]
steps:
- {send: A, event: {id: 1, 'n': 4, ok: true}}
- {send: A, event: {id: 2, 'n': 0, ok: true}}
- {time: 1000}
- {send: A, event: {id: 3, 'n': 3, ok: true}}
- {send: A, event: {id: 4, 'n': 0, ok: false}}
- {time: 2000}
- {send: A, event: {id: 5, 'n': 0, ok: true}, expect: {out: {insert: [{c0: 3, c1: 4, c2: 5}]}}}
- {time: 4000}
- {send: A, event: {id: 6, 'n': 2, ok: false}}
- {send: A, event: {id: 7, 'n': 3, ok: true}, expect: {out: {insert: [{c0: 5, c1: 6, c2: 7}]}}}
- {send: A, event: {id: 8, 'n': 5, ok: false}}
- {send: A, event: {id: 9, 'n': 4, ok: false}}
- {send: A, event: {id: 10, 'n': 0, ok: false}}
- {send: A, event: {id: 11, 'n': 2, ok: false}}
- {send: A, event: {id: 12, 'n': 3, ok: false}}
- {send: A, event: {id: 13, 'n': 0, ok: false}}
- {send: A, event: {id: 14, 'n': 3, ok: false}}
- {time: 4500}
- {send: A, event: {id: 15, 'n': 3, ok: true}}
- {send: A, event: {id: 16, 'n': 5, ok: true}, expect: {out: {insert: [{c0: 14, c1: 15, c2: 16}]}}}
- {time: 9500}
---
scenario: partial matches are discarded only after all that one event completes
epl: |
  create schema A(id int, k string, g int, x double);
  create schema B(id int, k string, g int, x double);
  create schema C(id int, k string, g int, x double);
  @name('out') select t2.k as c0, t2.g as c1, t0.id as c2, t1.id as c3, t2.id as c4, count(t0.x) as c5, count(*) as c6 from pattern @DiscardPartialsOnMatch [every t0=A -> (t1=B where timer:within(1 sec)) -> t2=C] group by t2.k, t2.g;
observe: [out]
steps:
- {send: A, event: {id: 1, k: b, g: 1, x: -0.5}}
- {send: A, event: {id: 2, k: a, g: 2, x: 1.0}}
- {send: A, event: {id: 3, k: a, g: 2, x: 0.5}}
- {send: A, event: {id: 4, k: b, g: 1, x: 3.5}}
- {send: C, event: {id: 5, k: b, g: 2, x: 0.0}}
- {send: B, event: {id: 6, k: a, g: 1, x: 1.0}}
- {send: B, event: {id: 7, k: null, g: 1, x: 3.0}}
- {send: A, event: {id: 8, k: a, g: 1, x: 2.0}}
- {send: B, event: {id: 9, k: b, g: 1, x: 0.0}}
- {time: 1}
- {send: B, event: {id: 10, k: b, g: 1, x: 0.5}}
- {send: B, event: {id: 11, k: b, g: 1, x: -0.5}}
- {send: A, event: {id: 12, k: b, g: 2, x: 4.0}}
- {send: A, event: {id: 13, k: b, g: 2, x: 2.5}}
- {time: 1000}
- {time: 2000}
- {send: B, event: {id: 14, k: a, g: 1, x: 4.0}}
- {time: 3000}
- {send: A, event: {id: 15, k: a, g: 1, x: 1.5}}
- {send: A, event: {id: 16, k: b, g: 2, x: 0.0}}
- {send: C, event: {id: 17, k: a, g: 2, x: 0.0}, expect: {out: {insert: [{c0: a, c1: 2, c2: 1, c3: 6, c4: 17, c5: 5, c6: 5}, {c0: a, c1: 2, c2: 2, c3: 6, c4: 17, c5: 5, c6: 5}, {c0: a, c1: 2, c2: 3, c3: 6, c4: 17, c5: 5, c6: 5}, {c0: a, c1: 2, c2: 4, c3: 6, c4: 17, c5: 5, c6: 5}, {c0: a, c1: 2, c2: 8, c3: 9, c4: 17, c5: 5, c6: 5}]}}}
- {send: C, event: {id: 18, k: a, g: 1, x: 1.5}}
- {send: C, event: {id: 19, k: a, g: 1, x: 3.0}}
- {send: A, event: {id: 20, k: b, g: 1, x: 3.5}}
- {time: 8000}
---
scenario: a level of a nested context has its own name
epl: |
  create schema A(id int, k string, g int, n int);
  create context Ctx context Parent coalesce by hash_code(g) from A granularity 4 preallocate, context Child partition by k from A;
  @name('out') context Ctx select a.id as c0, b.id as c1, count(*) as c2, count(*) as c3, context.Parent.name as c4 from pattern [every a=A -> b=A(n > a.n) where timer:within(2 sec)];
observe: [out]
steps:
- {time: 1000}
- {time: 4000}
- {send: A, event: {id: 1, k: a, g: 2, 'n': 1}}
- {send: A, event: {id: 2, k: b, g: 2, 'n': 0}}
- {send: A, event: {id: 3, k: a, g: 2, 'n': 2}, expect: {out: {insert: [{c0: 1, c1: 3, c2: 1, c3: 1, c4: Parent}]}}}
- {send: A, event: {id: 4, k: b, g: 2, 'n': 0}}
- {send: A, event: {id: 5, k: a, g: 1, 'n': 5}}
- {send: A, event: {id: 6, k: a, g: 2, 'n': 4}, expect: {out: {insert: [{c0: 3, c1: 6, c2: 2, c3: 2, c4: Parent}]}}}
- {send: A, event: {id: 7, k: b, g: 1, 'n': 3}}
- {send: A, event: {id: 8, k: b, g: 2, 'n': 5}, expect: {out: {insert: [{c0: 2, c1: 8, c2: 1, c3: 1, c4: Parent}, {c0: 4, c1: 8, c2: 2, c3: 2, c4: Parent}]}}}
---
scenario: a merge shows the empty totals of a new table row
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create table T(symbol string primary key, n count(*), note string);
  into table T select count(*) as n from Trade group by symbol;
  @name('out') on Quote q merge T where T.symbol = q.symbol when not matched then insert select q.symbol as symbol, 'quoted' as note;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{symbol: ACME, 'n': 0, note: quoted}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {query: 'select * from T', rows: [{symbol: ACME, 'n': 2, note: quoted}, {symbol: IBM, 'n': 2, note: null}]}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{symbol: SAP, 'n': 0, note: quoted}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {query: 'select * from T', rows: [{symbol: SAP, 'n': 0, note: quoted}, {symbol: ACME, 'n': 2, note: quoted}, {symbol: IBM, 'n': 4, note: null}]}
---
scenario: 'prior on a named window''s remove stream'
epl: |
  create schema S(k string, x int);
  create window W#length(2) as S;
  insert into W select * from S;
  @name('out') select irstream x, prior(1, x) as p from W;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{x: 1, p: null}]}}}
- {send: S, event: {k: b, x: 2}, expect: {out: {insert: [{x: 2, p: 1}]}}}
- {time: 1000}
- {send: S, event: {k: a, x: 3}, expect: {out: {insert: [{x: 3, p: 2}], remove: [{x: 1, p: null}]}}}
- {send: S, event: {k: c, x: 4}, expect: {out: {insert: [{x: 4, p: 3}], remove: [{x: 2, p: null}]}}}
- {time: 2000}
- {send: S, event: {k: b, x: 5}, expect: {out: {insert: [{x: 5, p: 4}], remove: [{x: 3, p: null}]}}}
- {send: S, event: {k: a, x: 6}, expect: {out: {insert: [{x: 6, p: 5}], remove: [{x: 4, p: null}]}}}
- {time: 4000}
---
scenario: output when on a variable set since the last step
epl: |
  create schema S(k string, x int);
  create schema Ping(k string);
  create variable int v = 0;
  on Ping set v = v + 1;
  @name('out') select x from S output when v = 1;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: b, x: 2}}
- {time: 1000}
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, x: 3}, expect: {out: {insert: [{x: 1}, {x: 2}, {x: 3}]}}}
- {send: S, event: {k: c, x: 4}, expect: {out: {insert: [{x: 4}]}}}
- {time: 2000}
- {send: S, event: {k: b, x: 5}, expect: {out: {insert: [{x: 5}]}}}
- {send: Ping, event: {k: b}}
- {send: S, event: {k: a, x: 6}}
- {time: 4000}
---
scenario: output when on a variable that it resets
epl: |
  create schema S(k string, x int);
  create schema Ping(k string);
  create variable boolean go = false;
  on Ping set go = true;
  @name('out') select x from S output last when go then set go = false;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: b, x: 2}}
- {time: 1000}
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, x: 3}}
- {send: S, event: {k: c, x: 4}}
- {time: 2000, expect: {out: {insert: [{x: 4}]}}}
- {send: S, event: {k: b, x: 5}}
- {send: Ping, event: {k: b}}
- {send: S, event: {k: a, x: 6}}
- {time: 4000, expect: {out: {insert: [{x: 6}]}}}
---
scenario: output first every two events with having
epl: |
  create schema S(k string, x int);
  @name('out') select x from S having x % 3 != 0 output first every 2 events;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{x: 1}]}}}
- {send: S, event: {k: b, x: 2}}
- {time: 1000}
- {send: S, event: {k: a, x: 3}}
- {send: S, event: {k: c, x: 4}, expect: {out: {insert: [{x: 4}]}}}
- {time: 2000}
- {send: S, event: {k: b, x: 5}}
- {send: S, event: {k: a, x: 6}}
- {time: 4000}
---
scenario: output first every three events with a total and having
epl: |
  create schema S(k string, x int);
  @name('out') select sum(x) as t from S#length(2) having sum(x) > 4 output first every 3 events;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: b, x: 2}}
- {time: 1000}
- {send: S, event: {k: a, x: 3}, expect: {out: {insert: [{t: 5}]}}}
- {send: S, event: {k: c, x: 4}}
- {time: 2000}
- {send: S, event: {k: b, x: 5}}
- {send: S, event: {k: a, x: 6}, expect: {out: {insert: [{t: 11}]}}}
- {time: 4000}
---
scenario: output first every two events with rstream
epl: |
  create schema S(k string, x int);
  @name('out') select rstream x from S#length(1) output first every 2 events;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: b, x: 2}, expect: {out: {insert: [{x: 1}]}}}
- {time: 1000}
- {send: S, event: {k: a, x: 3}}
- {send: S, event: {k: c, x: 4}, expect: {out: {insert: [{x: 3}]}}}
- {time: 2000}
- {send: S, event: {k: b, x: 5}}
- {send: S, event: {k: a, x: 6}, expect: {out: {insert: [{x: 5}]}}}
- {time: 4000}
---
scenario: output first every three events with irstream
epl: |
  create schema S(k string, x int);
  @name('out') select irstream x from S#length(2) output first every 3 events;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{x: 1}]}}}
- {send: S, event: {k: b, x: 2}}
- {time: 1000}
- {send: S, event: {k: a, x: 3}}
- {send: S, event: {k: c, x: 4}, expect: {out: {insert: [{x: 4}], remove: [{x: 2}]}}}
- {time: 2000}
- {send: S, event: {k: b, x: 5}}
- {send: S, event: {k: a, x: 6}}
- {time: 4000}
---
scenario: a row pattern after unique removes an event
epl: |
  create schema S(k string, x int);
  @name('out') select * from S#unique(k) match_recognize (measures A.x as a, B.x as b, C.x as c pattern (A B C));
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: b, x: 2}}
- {time: 1000}
- {send: S, event: {k: a, x: 3}}
- {send: S, event: {k: c, x: 4}, expect: {out: {insert: [{a: 2, b: 3, c: 4}]}}}
- {time: 2000}
- {send: S, event: {k: b, x: 5}}
- {send: S, event: {k: a, x: 6}}
- {time: 4000}
---
scenario: a trigger on a batch named window
epl: |
  create schema S(k string, x int);
  create schema Ping(k string);
  create window W#length_batch(2) as S;
  insert into W select * from S;
  @name('out') on Ping select x from W;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: b, x: 2}}
- {time: 1000}
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, x: 3}}
- {send: S, event: {k: c, x: 4}}
- {time: 2000}
- {send: S, event: {k: b, x: 5}}
- {send: Ping, event: {k: b}, expect: {out: {insert: [{x: 5}]}}}
- {send: S, event: {k: a, x: 6}}
- {time: 4000}
---
scenario: a hash of a number
epl: |
  create schema S(k string, x int);
  create context C coalesce by consistent_hash_crc32(x) from S granularity 3;
  @name('out') context C select x, context.id as id, count(*) as c from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{x: 1, id: 0, c: 1}]}}}
- {send: S, event: {k: b, x: 2}, expect: {out: {insert: [{x: 2, id: 1, c: 1}]}}}
- {time: 1000}
- {send: S, event: {k: a, x: 3}, expect: {out: {insert: [{x: 3, id: 0, c: 2}]}}}
- {send: S, event: {k: c, x: 4}, expect: {out: {insert: [{x: 4, id: 1, c: 2}]}}}
- {time: 2000}
- {send: S, event: {k: b, x: 5}, expect: {out: {insert: [{x: 5, id: 0, c: 3}]}}}
- {send: S, event: {k: a, x: 6}, expect: {out: {insert: [{x: 6, id: 1, c: 3}]}}}
- {time: 4000}
---
scenario: a hash of a text and a number
epl: |
  create schema S(k string, x int);
  create context C coalesce by consistent_hash_crc32(k, x) from S granularity 2;
  @name('out') context C select x, count(*) as c from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{x: 1, c: 1}]}}}
- {send: S, event: {k: b, x: 2}, expect: {out: {insert: [{x: 2, c: 2}]}}}
- {time: 1000}
- {send: S, event: {k: a, x: 3}, expect: {out: {insert: [{x: 3, c: 3}]}}}
- {send: S, event: {k: c, x: 4}, expect: {out: {insert: [{x: 4, c: 1}]}}}
- {time: 2000}
- {send: S, event: {k: b, x: 5}, expect: {out: {insert: [{x: 5, c: 2}]}}}
- {send: S, event: {k: a, x: 6}, expect: {out: {insert: [{x: 6, c: 3}]}}}
- {time: 4000}
---
scenario: a hash of a long and a double
epl: |
  create schema S(k string, x int);
  create context C coalesce by consistent_hash_crc32(x * 1L, x * 1.5, x > 2) from S granularity 3;
  @name('out') context C select x, count(*) as c from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{x: 1, c: 1}]}}}
- {send: S, event: {k: b, x: 2}, expect: {out: {insert: [{x: 2, c: 1}]}}}
- {time: 1000}
- {send: S, event: {k: a, x: 3}, expect: {out: {insert: [{x: 3, c: 1}]}}}
- {send: S, event: {k: c, x: 4}, expect: {out: {insert: [{x: 4, c: 2}]}}}
- {time: 2000}
- {send: S, event: {k: b, x: 5}, expect: {out: {insert: [{x: 5, c: 2}]}}}
- {send: S, event: {k: a, x: 6}, expect: {out: {insert: [{x: 6, c: 3}]}}}
- {time: 4000}
---
scenario: a backslash in a text
epl: |
  create schema Ping(k string);
  @name('out') select 'a\nb' as a, 'c\u0041' as b, 'd\\e' as c from Ping;
observe: [out]
steps:
- {time: 1000}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{a: anb, b: cA, c: 'd\e'}]}}}
- {time: 2000}
- {send: Ping, event: {k: b}, expect: {out: {insert: [{a: anb, b: cA, c: 'd\e'}]}}}
- {time: 4000}
---
scenario: set takes the last row of a batch
epl: |
  create schema S(k string, x int);
  create variable int v = 0;
  create window W#length_batch(2) as S;
  insert into W select * from S;
  @name('out') on W set v = v + x;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: b, x: 2}, expect: {out: {insert: [{v: 2}]}}}
- {time: 1000}
- {send: S, event: {k: a, x: 3}}
- {send: S, event: {k: c, x: 4}, expect: {out: {insert: [{v: 6}]}}}
- {time: 2000}
- {send: S, event: {k: b, x: 5}}
- {send: S, event: {k: a, x: 6}, expect: {out: {insert: [{v: 12}]}}}
- {time: 4000}
---
scenario: each relation with one gap at its edges
epl: |
  create schema A(s long, e long) starttimestamp s endtimestamp e;
  create schema B(s long, e long) starttimestamp s endtimestamp e;
  @name('out') select a.before(b, 5) as c0, a.after(b, 5) as c1, a.coincides(b, 5) as c2, a.during(b, 5) as c3, a.includes(b, 5) as c4, a.finishes(b, 5) as c5, a.finishedBy(b, 5) as c6, a.starts(b, 5) as c7, a.startedBy(b, 5) as c8, a.meets(b, 5) as c9, a.metBy(b, 5) as c10, a.overlaps(b, 5) as c11, a.overlappedBy(b, 5) as c12 from A as a unidirectional, B#lastevent as b;
observe: [out]
steps:
- {send: B, event: {s: 100, e: 200}}
- {send: A, event: {s: 90, e: 95}, expect: {out: {insert: [{c0: true, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: true, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 90, e: 100}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: true, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 90, e: 105}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: true, c10: false, c11: true, c12: false}]}}}
- {send: A, event: {s: 90, e: 190}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 90, e: 195}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: true, c7: false, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 90, e: 200}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: true, c7: false, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 90, e: 205}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: true, c7: false, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 95, e: 95}, expect: {out: {insert: [{c0: true, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: true, c8: false, c9: true, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 95, e: 100}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: true, c8: false, c9: true, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 95, e: 105}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: true, c8: false, c9: true, c10: false, c11: true, c12: false}]}}}
- {send: A, event: {s: 95, e: 190}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: true, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 95, e: 195}, expect: {out: {insert: [{c0: false, c1: false, c2: true, c3: false, c4: false, c5: false, c6: true, c7: true, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 95, e: 200}, expect: {out: {insert: [{c0: false, c1: false, c2: true, c3: false, c4: false, c5: false, c6: true, c7: false, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 95, e: 205}, expect: {out: {insert: [{c0: false, c1: false, c2: true, c3: false, c4: true, c5: false, c6: true, c7: false, c8: true, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 100, e: 100}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: true, c8: false, c9: true, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 100, e: 105}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: true, c8: false, c9: true, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 100, e: 190}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: true, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 100, e: 195}, expect: {out: {insert: [{c0: false, c1: false, c2: true, c3: false, c4: false, c5: false, c6: false, c7: true, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 100, e: 200}, expect: {out: {insert: [{c0: false, c1: false, c2: true, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 100, e: 205}, expect: {out: {insert: [{c0: false, c1: false, c2: true, c3: false, c4: false, c5: false, c6: false, c7: false, c8: true, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 105, e: 105}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: true, c8: false, c9: true, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 105, e: 190}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: true, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 105, e: 195}, expect: {out: {insert: [{c0: false, c1: false, c2: true, c3: true, c4: false, c5: true, c6: false, c7: true, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 105, e: 200}, expect: {out: {insert: [{c0: false, c1: false, c2: true, c3: false, c4: false, c5: true, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 105, e: 205}, expect: {out: {insert: [{c0: false, c1: false, c2: true, c3: false, c4: false, c5: true, c6: false, c7: false, c8: true, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 110, e: 190}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 110, e: 195}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: true, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 110, e: 200}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: true, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 110, e: 205}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: true, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false, c12: false}]}}}
- {send: A, event: {s: 195, e: 195}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: true, c6: false, c7: false, c8: false, c9: false, c10: true, c11: false, c12: false}]}}}
- {send: A, event: {s: 195, e: 200}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: true, c6: false, c7: false, c8: false, c9: false, c10: true, c11: false, c12: false}]}}}
- {send: A, event: {s: 195, e: 205}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: true, c6: false, c7: false, c8: false, c9: false, c10: true, c11: false, c12: true}]}}}
- {send: A, event: {s: 200, e: 200}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: true, c6: false, c7: false, c8: false, c9: false, c10: true, c11: false, c12: false}]}}}
- {send: A, event: {s: 200, e: 205}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: true, c6: false, c7: false, c8: false, c9: false, c10: true, c11: false, c12: false}]}}}
- {send: A, event: {s: 205, e: 205}, expect: {out: {insert: [{c0: false, c1: true, c2: false, c3: false, c4: false, c5: true, c6: false, c7: false, c8: false, c9: false, c10: true, c11: false, c12: false}]}}}
---
scenario: each relation with two gaps at its edges
epl: |
  create schema A(s long, e long) starttimestamp s endtimestamp e;
  create schema B(s long, e long) starttimestamp s endtimestamp e;
  @name('out') select a.before(b, 0, 5) as c0, a.after(b, 0, 5) as c1, a.coincides(b, 0, 5) as c2, a.during(b, 0, 5) as c3, a.includes(b, 0, 5) as c4, a.overlaps(b, 0, 5) as c5, a.overlappedBy(b, 0, 5) as c6, a.during(b, 0, 5, 0, 5) as c7, a.includes(b, 0, 5, 0, 5) as c8, a.after(b, -5, 5) as c9, a.before(b, 5, 0) as c10, a.during(b, 10, 5) as c11 from A as a unidirectional, B#lastevent as b;
observe: [out]
steps:
- {send: B, event: {s: 100, e: 200}}
- {send: A, event: {s: 90, e: 95}, expect: {out: {insert: [{c0: true, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: true, c11: false}]}}}
- {send: A, event: {s: 90, e: 100}, expect: {out: {insert: [{c0: true, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: true, c11: false}]}}}
- {send: A, event: {s: 90, e: 105}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: true, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 90, e: 190}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 90, e: 195}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 90, e: 200}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 90, e: 205}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 95, e: 95}, expect: {out: {insert: [{c0: true, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: true, c11: false}]}}}
- {send: A, event: {s: 95, e: 100}, expect: {out: {insert: [{c0: true, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: true, c11: false}]}}}
- {send: A, event: {s: 95, e: 105}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: true, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 95, e: 190}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 95, e: 195}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 95, e: 200}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: true, c5: false, c6: false, c7: false, c8: true, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 95, e: 205}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: true, c5: false, c6: false, c7: false, c8: true, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 100, e: 100}, expect: {out: {insert: [{c0: true, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: true, c11: false}]}}}
- {send: A, event: {s: 100, e: 105}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 100, e: 190}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 100, e: 195}, expect: {out: {insert: [{c0: false, c1: false, c2: true, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 100, e: 200}, expect: {out: {insert: [{c0: false, c1: false, c2: true, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 100, e: 205}, expect: {out: {insert: [{c0: false, c1: false, c2: true, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 105, e: 105}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 105, e: 190}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 105, e: 195}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: true, c4: false, c5: false, c6: false, c7: true, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 105, e: 200}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: true, c4: false, c5: false, c6: false, c7: true, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 105, e: 205}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 110, e: 190}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 110, e: 195}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 110, e: 200}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 110, e: 205}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: false, c10: false, c11: false}]}}}
- {send: A, event: {s: 195, e: 195}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: true, c10: false, c11: false}]}}}
- {send: A, event: {s: 195, e: 200}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: true, c10: false, c11: false}]}}}
- {send: A, event: {s: 195, e: 205}, expect: {out: {insert: [{c0: false, c1: false, c2: false, c3: false, c4: false, c5: false, c6: true, c7: false, c8: false, c9: true, c10: false, c11: false}]}}}
- {send: A, event: {s: 200, e: 200}, expect: {out: {insert: [{c0: false, c1: true, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: true, c10: false, c11: false}]}}}
- {send: A, event: {s: 200, e: 205}, expect: {out: {insert: [{c0: false, c1: true, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: true, c10: false, c11: false}]}}}
- {send: A, event: {s: 205, e: 205}, expect: {out: {insert: [{c0: false, c1: true, c2: false, c3: false, c4: false, c5: false, c6: false, c7: false, c8: false, c9: true, c10: false, c11: false}]}}}
---
scenario: an event fires a condition that a variable has met
epl: |
  create schema S(k string, x int);
  create schema Put(n int);
  create variable int v = 0;
  on Put set v = n;
  @name('out') select x from S output when v = 1;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: Put, event: {'n': 1}}
- {time: 1000, expect: {out: {insert: [{x: 1}]}}}
- {send: S, event: {k: a, x: 2}, expect: {out: {insert: [{x: 2}]}}}
- {send: Put, event: {'n': 0}}
- {send: S, event: {k: a, x: 3}}
- {time: 2000}
- {send: Put, event: {'n': 1}}
- {send: S, event: {k: a, x: 4}, expect: {out: {insert: [{x: 3}, {x: 4}]}}}
- {time: 3000}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{x: 5}]}}}
- {send: Put, event: {'n': 0}}
- {time: 4000}
---
scenario: a snapshot fires at the event and at the next clock step
epl: |
  create schema S(k string, x int);
  create schema Put(n int);
  create variable int v = 0;
  on Put set v = n;
  @name('out') select sum(x) as t from S#keepall output snapshot when v = 1;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: Put, event: {'n': 1}}
- {time: 1000, expect: {out: {insert: [{t: 1}]}}}
- {send: S, event: {k: a, x: 2}, expect: {out: {insert: [{t: 3}]}}}
- {send: Put, event: {'n': 0}}
- {send: S, event: {k: a, x: 3}}
- {time: 2000}
- {send: Put, event: {'n': 1}}
- {send: S, event: {k: a, x: 4}, expect: {out: {insert: [{t: 10}]}}}
- {time: 3000, expect: {out: {insert: [{t: 10}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{t: 15}]}}}
- {send: Put, event: {'n': 0}}
- {time: 4000}
---
scenario: then set runs when the variable changes
epl: |
  create schema S(k string, x int);
  create schema Put(n int);
  create variable int v = 0;
  @name('out2') on Put set v = n;
  @name('out') select x from S output when v = 1 then set v = 0;
  @name('out3') select v from S;
observe: [out2, out, out3]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out3: {insert: [{v: 0}]}}}
- {send: Put, event: {'n': 1}, expect: {out2: {insert: [{v: 1}]}}}
- {time: 1000, expect: {out: {insert: [{x: 1}]}}}
- {send: S, event: {k: a, x: 2}, expect: {out3: {insert: [{v: 0}]}}}
- {send: Put, event: {'n': 0}, expect: {out2: {insert: [{v: 0}]}}}
- {send: S, event: {k: a, x: 3}, expect: {out3: {insert: [{v: 0}]}}}
- {time: 2000}
- {send: Put, event: {'n': 1}, expect: {out2: {insert: [{v: 1}]}}}
- {send: S, event: {k: a, x: 4}, expect: {out3: {insert: [{v: 0}]}}}
- {time: 3000, expect: {out: {insert: [{x: 2}, {x: 3}, {x: 4}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out3: {insert: [{v: 0}]}}}
- {send: Put, event: {'n': 0}, expect: {out2: {insert: [{v: 0}]}}}
- {time: 4000}
---
scenario: then set counts the outputs
epl: |
  create schema S(k string, x int);
  create schema Put(n int);
  create variable int v = 0;
  create variable int u = 0;
  on Put set v = n;
  @name('out') select x from S output when v = 1 then set u = u + 1;
  @name('out2') select u from S;
observe: [out, out2]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out2: {insert: [{u: 0}]}}}
- {send: Put, event: {'n': 1}}
- {time: 1000, expect: {out: {insert: [{x: 1}]}}}
- {send: S, event: {k: a, x: 2}, expect: {out: {insert: [{x: 2}]}, out2: {insert: [{u: 2}]}}}
- {send: Put, event: {'n': 0}}
- {send: S, event: {k: a, x: 3}, expect: {out2: {insert: [{u: 2}]}}}
- {time: 2000}
- {send: Put, event: {'n': 1}}
- {send: S, event: {k: a, x: 4}, expect: {out: {insert: [{x: 3}, {x: 4}]}, out2: {insert: [{u: 4}]}}}
- {time: 3000}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{x: 5}]}, out2: {insert: [{u: 5}]}}}
- {send: Put, event: {'n': 0}}
- {time: 4000}
---
scenario: 'a window''s condition follows a variable that a timer sets'
epl: |
  create schema S(k string, x int);
  create variable int v = 3;
  on pattern [every timer:interval(1500 msec)] set v = v % 3 + 1;
  @name('out') select irstream x from S#expr(current_count <= v);
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{x: 1}]}}}
- {time: 1000}
- {send: S, event: {k: a, x: 2}, expect: {out: {insert: [{x: 2}]}}}
- {send: S, event: {k: a, x: 3}, expect: {out: {insert: [{x: 3}]}}}
- {time: 2000, expect: {out: {remove: [{x: 1}, {x: 2}]}}}
- {send: S, event: {k: a, x: 4}, expect: {out: {insert: [{x: 4}], remove: [{x: 3}]}}}
- {time: 3000}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{x: 5}]}}}
- {time: 4000}
- {time: 4001}
---
scenario: a condition follows a variable that a timer sets
epl: |
  create schema S(k string, x int);
  create variable int v = 0;
  on pattern [timer:interval(1500 msec)] set v = 1;
  @name('out') select x from S output when v = 1;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {time: 1000}
- {send: S, event: {k: a, x: 2}}
- {send: S, event: {k: a, x: 3}}
- {time: 2000, expect: {out: {insert: [{x: 1}, {x: 2}, {x: 3}]}}}
- {send: S, event: {k: a, x: 4}, expect: {out: {insert: [{x: 4}]}}}
- {time: 3000}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{x: 5}]}}}
- {time: 4000}
---
scenario: 'a partition''s filter does not hold for its end'
epl: |
  create schema S(k string, x int);
  create context C partition by k from S(x > 0) terminated by S(x = 0);
  @name('out') context C select count(*) as c from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{c: 1}]}}}
- {send: S, event: {k: a, x: 0}}
- {send: S, event: {k: a, x: 2}, expect: {out: {insert: [{c: 1}]}}}
- {send: S, event: {k: b, x: 0}}
- {send: S, event: {k: a, x: 3}, expect: {out: {insert: [{c: 2}]}}}
- {send: S, event: {k: a, x: 9}, expect: {out: {insert: [{c: 3}]}}}
- {send: S, event: {k: a, x: 4}, expect: {out: {insert: [{c: 4}]}}}
---
scenario: 'an end with no partition''s filter'
epl: |
  create schema S(k string, x int);
  create context C partition by k from S terminated by S(x = 0);
  @name('out') context C select count(*) as c from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{c: 1}]}}}
- {send: S, event: {k: a, x: 0}}
- {send: S, event: {k: a, x: 2}, expect: {out: {insert: [{c: 1}]}}}
- {send: S, event: {k: b, x: 0}, expect: {out: {insert: [{c: 1}]}}}
- {send: S, event: {k: a, x: 3}, expect: {out: {insert: [{c: 2}]}}}
- {send: S, event: {k: a, x: 9}, expect: {out: {insert: [{c: 3}]}}}
- {send: S, event: {k: a, x: 4}, expect: {out: {insert: [{c: 4}]}}}
---
scenario: 'a partition''s filter does not hold for its start'
epl: |
  create schema S(k string, x int);
  create context C partition by k from S(x > 0) initiated by S(x = 0) terminated by S(x = 9);
  @name('out') context C select count(*) as c from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: a, x: 0}}
- {send: S, event: {k: a, x: 2}, expect: {out: {insert: [{c: 1}]}}}
- {send: S, event: {k: b, x: 0}}
- {send: S, event: {k: a, x: 3}, expect: {out: {insert: [{c: 2}]}}}
- {send: S, event: {k: a, x: 9}}
- {send: S, event: {k: a, x: 4}}
---
scenario: texts share a partition by their hash
epl: |
  create schema S(k string, x int);
  create context C coalesce by consistent_hash_crc32(k) from S granularity 5;
  @name('out') context C select k, count(*) as c from S;
observe: [out]
steps:
- {send: S, event: {k: ann}, expect: {out: {insert: [{k: ann, c: 1}]}}}
- {send: S, event: {k: bob}, expect: {out: {insert: [{k: bob, c: 1}]}}}
- {send: S, event: {k: cy}, expect: {out: {insert: [{k: cy, c: 1}]}}}
- {send: S, event: {k: dee}, expect: {out: {insert: [{k: dee, c: 2}]}}}
- {send: S, event: {k: eve}, expect: {out: {insert: [{k: eve, c: 1}]}}}
- {send: S, event: {k: fay}, expect: {out: {insert: [{k: fay, c: 1}]}}}
- {send: S, event: {k: gus}, expect: {out: {insert: [{k: gus, c: 2}]}}}
- {send: S, event: {k: hal}, expect: {out: {insert: [{k: hal, c: 2}]}}}
- {send: S, event: {k: ivy}, expect: {out: {insert: [{k: ivy, c: 3}]}}}
- {send: S, event: {k: jo}, expect: {out: {insert: [{k: jo, c: 4}]}}}
- {send: S, event: {k: kim}, expect: {out: {insert: [{k: kim, c: 3}]}}}
- {send: S, event: {k: lee}, expect: {out: {insert: [{k: lee, c: 2}]}}}
- {send: S, event: {k: null}, expect: {out: {insert: [{k: null, c: 5}]}}}
---
scenario: a hash of several values skips nulls
epl: |
  create schema S(k string, x int);
  create context C coalesce by consistent_hash_crc32(k, x) from S granularity 3;
  @name('out') context C select k, count(*) as c from S;
observe: [out]
steps:
- {send: S, event: {k: ann, x: null}, expect: {out: {insert: [{k: ann, c: 1}]}}}
- {send: S, event: {k: bob, x: 1}, expect: {out: {insert: [{k: bob, c: 1}]}}}
- {send: S, event: {k: cy, x: 2}, expect: {out: {insert: [{k: cy, c: 1}]}}}
- {send: S, event: {k: dee, x: null}, expect: {out: {insert: [{k: dee, c: 2}]}}}
- {send: S, event: {k: null, x: 4}, expect: {out: {insert: [{k: null, c: 3}]}}}
- {send: S, event: {k: fay, x: 5}, expect: {out: {insert: [{k: fay, c: 2}]}}}
- {send: S, event: {k: gus, x: null}, expect: {out: {insert: [{k: gus, c: 4}]}}}
- {send: S, event: {k: hal, x: 7}, expect: {out: {insert: [{k: hal, c: 2}]}}}
- {send: S, event: {k: ivy, x: 8}, expect: {out: {insert: [{k: ivy, c: 3}]}}}
- {send: S, event: {k: null, x: null}, expect: {out: {insert: [{k: null, c: 5}]}}}
- {send: S, event: {k: kim, x: 10}, expect: {out: {insert: [{k: kim, c: 6}]}}}
- {send: S, event: {k: lee, x: 11}, expect: {out: {insert: [{k: lee, c: 7}]}}}
---
scenario: an update of a batch named window without a condition
epl: |
  create schema S(k string, x int);
  create schema Ping(k string);
  create window W#length_batch(2) as S;
  insert into W select * from S;
  on Ping update W set x = x * 10;
  @name('out') select irstream x from W;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: b, x: 2}, expect: {out: {insert: [{x: 1}, {x: 2}]}}}
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, x: 3}}
- {send: Ping, event: {k: a}}
- {send: S, event: {k: c, x: 4}, expect: {out: {insert: [{x: 30}, {x: 4}], remove: [{x: 1}, {x: 2}]}}}
- {time: 1000}
---
scenario: a deletion from a batch named window without a condition
epl: |
  create schema S(k string, x int);
  create schema Ping(k string);
  create window W#length_batch(2) as S;
  insert into W select * from S;
  on Ping delete from W;
  @name('out') select irstream x from W;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: b, x: 2}, expect: {out: {insert: [{x: 1}, {x: 2}]}}}
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, x: 3}}
- {send: Ping, event: {k: a}}
- {send: S, event: {k: c, x: 4}}
- {time: 1000}
---
scenario: a trigger with a condition on a batch named window
epl: |
  create schema S(k string, x int);
  create schema Ping(k string);
  create window W#length_batch(2) as S;
  insert into W select * from S;
  @name('out') on Ping as p select x from W where W.k = p.k;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: b, x: 2}}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{x: 1}]}}}
- {send: S, event: {k: a, x: 3}}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{x: 1}, {x: 3}]}}}
- {send: S, event: {k: c, x: 4}}
- {time: 1000}
---
scenario: a trigger with another condition on a batch named window
epl: |
  create schema S(k string, x int);
  create schema Ping(k string);
  create window W#length_batch(2) as S;
  insert into W select * from S;
  @name('out') on Ping as p select x from W where x % 2 = 1;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: b, x: 2}}
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, x: 3}}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{x: 3}]}}}
- {send: S, event: {k: c, x: 4}}
- {time: 1000}
---
scenario: an interval of no length has passed before anyone listens
epl: |
  @name('out') select 1 as n from pattern [timer:interval(0)];
observe: [out]
steps:
- {time: 1000}
---
scenario: readers of a named window get one step for all that an event changes
epl: |
  create schema A(id int);
  create schema B(id int);
  create window W#keepall as A;
  insert into W select * from A;
  on B b delete from W w where w.id = b.id;
  on B b delete from W w where w.id = b.id + 1;
  @name('out') select irstream count(*) as c from W;
observe: [out]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{c: 1}], remove: [{c: 0}]}}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{c: 2}], remove: [{c: 1}]}}}
- {send: B, event: {id: 1}, expect: {out: {insert: [{c: 0}], remove: [{c: 2}]}}}
---
scenario: the matches of one event merge into a named window as one step
epl: |
  create schema B(id int);
  create schema C(id int);
  create window W#keepall (id int);
  on pattern [every b=B -> C] merge W insert select b.id as id;
  @name('out') select sum(id) as s from W;
observe: [out]
steps:
- {send: B, event: {id: 1}}
- {send: B, event: {id: 2}}
- {send: C, event: {id: 3}, expect: {out: {insert: [{s: 3}]}}}
---
scenario: the groups of a named window that expire together leave as one step
epl: |
  create schema A(k string);
  create window W#groupwin(k)#time(1 sec) as A;
  insert into W select * from A;
  @name('out') select count(*) as c from W;
observe: [out]
steps:
- {send: A, event: {k: a}, expect: {out: {insert: [{c: 1}]}}}
- {send: A, event: {k: b}, expect: {out: {insert: [{c: 2}]}}}
- {time: 1000, expect: {out: {insert: [{c: 0}]}}}
---
scenario: two named windows that one event changes are two steps of a join
epl: |
  create schema B(id int);
  create window W#keepall (id int);
  create window V#keepall (id int);
  on B b merge W insert select b.id as id;
  on B b merge V insert select b.id as id;
  @name('out') select count(*) as c from W, V;
observe: [out]
steps:
- {send: B, event: {id: 1}, expect: {out: {insert: [{c: 1}]}}}
- {send: B, event: {id: 2}, expect: {out: {insert: [{c: 2}, {c: 4}]}}}
---
scenario: a row that is updated twice by one event
epl: |
  create schema A(id int, v double);
  create schema B(id int, v double);
  create window W#keepall as A;
  insert into W select * from A;
  on B update W set v = 1;
  on B update W set v = 2;
  @name('out') select irstream v, sum(v) as s from W;
observe: [out]
steps:
- {send: A, event: {v: 5}, expect: {out: {insert: [{v: 5.0, s: 5.0}]}}}
- {send: B, event: {id: 1}, expect: {out: {insert: [{v: 1.0, s: 2.0}, {v: 2.0, s: 2.0}], remove: [{v: 5.0, s: 2.0}, {v: 1.0, s: 2.0}]}}}
---
scenario: the events inside a row that enters and leaves a named window at once
epl: |
  create schema C(id int, v double);
  create schema Box(id int, parts C[]);
  create window W#sort(1, id) as Box;
  insert into W select * from Box;
  @name('out') select count(*) as c, sum(v) as s from W[parts];
observe: [out]
steps:
- {send: Box, event: {id: 1, parts: [{v: 1}]}, expect: {out: {insert: [{c: 1, s: 1.0}]}}}
- {send: Box, event: {id: 2, parts: [{v: 2}]}, expect: {out: {insert: [{c: 1, s: 1.0}]}}}
- {send: Box, event: {id: 0, parts: [{v: 4}]}, expect: {out: {insert: [{c: 1, s: 4.0}]}}}
---
scenario: a pattern on a named window sees neither merges nor updates
epl: |
  create schema A(id int, v double);
  create schema B(id int, v double);
  create schema C(id int, v double);
  create window W#keepall as A;
  insert into W select * from A;
  on B update W set v = 1;
  on C c merge W insert select c.id as id;
  @name('out') select w.id as id from pattern [every w=W];
observe: [out]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{id: 1}]}}}
- {send: B, event: {id: 2}}
- {send: C, event: {id: 3}}
---
scenario: a pattern on a named window sees an insert that the window refuses
epl: |
  create schema A(id int);
  create window W#firstevent as A;
  insert into W select * from A;
  @name('out') select w.id as id, (select count(*) from W) as c from pattern [every w=W];
observe: [out]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{id: 1, c: 0}]}}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{id: 2, c: 1}]}}}
---
scenario: a trigger finds the rows of a grouped batch once they are released
epl: |
  create schema A(id int, k string);
  create schema B(id int, k string);
  create window W#groupwin(k)#length_batch(2) as A;
  insert into W select * from A;
  @name('out') on B b select w.id as id from W w where w.k = b.k;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: B, event: {k: a}}
- {send: A, event: {id: 2, k: a}}
- {send: B, event: {k: a}, expect: {out: {insert: [{id: 1}, {id: 2}]}}}
---
scenario: a query without where passes over a batch that has been released
epl: |
  create schema A(id int);
  create window W#length_batch(2) as A;
  insert into W select * from A;
  @name('out') select id from W;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{id: 1}, {id: 2}]}}}
- {send: A, event: {id: 3}}
- {query: 'delete from W', rows: [{id: 3}]}
---
scenario: a greedy quantifier takes all that it can of a batch
epl: |
  create schema A(id int);
  @name('out') select * from A#length_batch(3) match_recognize (measures X.id as x, last(Y.id) as y pattern (X Y+));
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {send: A, event: {id: 3}, expect: {out: {insert: [{x: 1, 'y': 3}]}}}
---
scenario: all matches within a batch may overlap
epl: |
  create schema A(id int);
  @name('out') select * from A#length_batch(3) match_recognize (measures X.id as x, Y.id as y all matches pattern (X Y));
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {send: A, event: {id: 3}, expect: {out: {insert: [{x: 1, 'y': 2}, {x: 2, 'y': 3}]}}}
---
scenario: or terminated reports a match that reaches the end of the pattern
epl: |
  create schema A(id int);
  @name('out') select * from A match_recognize (measures first(X.id) as x, Y.id as y pattern (X{1,2} Y) interval 4 sec or terminated);
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{x: 1, 'y': 2}]}}}
---
scenario: DiscardPartialsOnMatch drops a repeat that holds a matched event
epl: |
  create schema A(id int);
  create schema B(id int);
  @name('out') select a.id as a from pattern @DiscardPartialsOnMatch [every a=A -> [2] b=B];
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: B, event: {id: 2}}
- {send: A, event: {id: 3}}
- {send: B, event: {id: 4}, expect: {out: {insert: [{a: 1}]}}}
- {send: B, event: {id: 5}}
---
scenario: DiscardPartialsOnMatch drops an and that holds a matched event
epl: |
  create schema A(id int);
  create schema B(id int);
  create schema C(id int);
  @name('out') select a.id as a from pattern @DiscardPartialsOnMatch [every a=A -> (b=B and c=C(id = a.id))];
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {send: B, event: {id: 3}}
- {send: C, event: {id: 1}, expect: {out: {insert: [{a: 1}]}}}
- {send: C, event: {id: 2}}
---
scenario: output all with order by gives no row for an event that leaves
epl: |
  create schema A(id int, k string);
  @name('out') select k, id, count(*) as c from A#length(1) group by k output all every 2 events order by k;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{k: a, id: 1, c: 1}, {k: b, id: 2, c: 1}]}}}
- {send: A, event: {id: 3, k: b}}
- {send: A, event: {id: 4, k: b}, expect: {out: {insert: [{k: a, id: 1, c: 0}, {k: b, id: 3, c: 1}, {k: b, id: 4, c: 1}]}}}
---
scenario: output all with the hint against its optimisation
epl: |
  create schema A(id int, k string);
  @name('out') @Hint('disable_outputlimit_opt') select k, id, count(*) as c from A#length(1) group by k output all every 2 events;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{k: a, id: 1, c: 1}, {k: b, id: 2, c: 1}]}}}
---
scenario: output all with order by tests having once for a group that leaves
epl: |
  create schema A(k string);
  @name('out') select irstream k, count(*) as c from A group by k having count(*) = 1 output all every 2 events order by k;
observe: [out]
steps:
- {send: A, event: {k: a}}
- {send: A, event: {k: a}}
---
scenario: output last removes the first total that passes having
epl: |
  create schema A(id int);
  @name('out') select irstream max(id) as m from A#length(1) having max(id) > 3 output last every 1 sec;
observe: [out]
steps:
- {send: A, event: {id: 4}}
- {send: A, event: {id: 5}}
- {send: A, event: {id: 1}}
- {time: 1000, expect: {out: {remove: [{m: 4}]}}}
- {send: A, event: {id: 9}}
- {time: 2000, expect: {out: {insert: [{m: 9}], remove: [{m: 9}]}}}
---
scenario: output first removes a group as it was when its count was reached
epl: |
  create schema A(id int, k string);
  @name('out') select irstream k, sum(id) as s from A#length(1) group by k output first every 2 events;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{k: a, s: 1}], remove: [{k: a, s: null}]}}}
- {send: A, event: {id: 2, k: a}}
- {send: A, event: {id: 4, k: a}, expect: {out: {insert: [{k: a, s: 4}], remove: [{k: a, s: 2}]}}}
- {send: A, event: {id: 8, k: a}, expect: {out: {insert: [{k: a, s: 8}], remove: [{k: a, s: 12}]}}}
---
scenario: a snapshot shows the event that has just begun a batch
epl: |
  create schema A(id int, n long);
  @name('o1') select id from A#ext_timed_batch(n, 1 sec) output snapshot every 1 events;
  @name('o2') select id from A#expr_batch(current_count >= 2, false) output snapshot every 1 events;
observe: [o1, o2]
steps:
- {send: A, event: {id: 1, 'n': 0}}
- {send: A, event: {id: 2, 'n': 1000}, expect: {o1: {insert: [{id: 2}]}, o2: {insert: [{id: 2}]}}}
---
scenario: the index of prev may be an aggregate
epl: |
  create schema A(id int);
  @name('out') select prev(count(*) - 1, id) as oldest, prevtail(count(*) - 1, id) as newest from A#length(2);
observe: [out]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{oldest: 1, newest: 1}]}}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{oldest: 1, newest: 2}]}}}
- {send: A, event: {id: 3}, expect: {out: {insert: [{oldest: 2, newest: 3}]}}}
---
scenario: event_identity_equals tells an event from an equal one
epl: |
  create schema A(id int);
  @name('out') select event_identity_equals(a, b) as same from A#length(1) a, A#length(2) b where a.id = b.id;
observe: [out]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{same: true}]}}}
- {send: A, event: {id: 1}, expect: {out: {insert: [{same: false}, {same: true}]}}}
---
scenario: 'a method''s call on a key is not covered by the key'
epl: |
  create schema A(k string, n long);
  @name('o1') select k.length() as l, count(*) as c from A#length_batch(2) group by k;
  @name('o2') select n, count(*) as c from A#length_batch(2) group by n.getYear();
  @name('o3') select k.length() as l, count(*) as c from A#length_batch(2) group by k.length();
observe: [o1, o2, o3]
steps:
- {send: A, event: {k: a, 'n': 1}}
- {send: A, event: {k: a, 'n': 1}, expect: {o1: {insert: [{l: 1, c: 2}, {l: 1, c: 2}]}, o2: {insert: [{'n': 1, c: 2}, {'n': 1, c: 2}]}, o3: {insert: [{l: 1, c: 2}]}}}
---
scenario: 'order by takes the grouping of a key that is also a column''s name'
epl: |
  create schema A(k string);
  @name('out') select coalesce(k, 'all') as k, count(*) as c from A group by rollup(k) order by grouping(k) desc;
observe: [out]
ordered: true
steps:
- {send: A, event: {k: a}, expect: {out: {insert: [{k: all, c: 1}, {k: a, c: 1}]}}}
---
scenario: output all removes an emptied group as it last put it out
epl: |
  create schema A(id int, k string);
  @name('out') select irstream k, maxever(id) as m from A#length(1) group by k output all every 1 events;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{k: a, m: 1}], remove: [{k: a, m: null}]}}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{k: a, m: 1}, {k: b, m: 2}], remove: [{k: a, m: 1}, {k: b, m: null}]}}}
- {send: A, event: {id: 3, k: b}, expect: {out: {insert: [{k: a, m: null}, {k: b, m: 3}], remove: [{k: a, m: 1}, {k: b, m: 2}]}}}
---
scenario: the statements of a filtered partition see the event that ends it
epl: |
  create schema A(id int, k string);
  create context Cx partition by k from A(id != 2) terminated by A(id = 0);
  @name('out') context Cx select id from A;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 0, k: a}, expect: {out: {insert: [{id: 0}]}}}
---
scenario: the narrower filter of a pattern gets an event first
epl: |
  create schema A(id int, k string, v double);
  @name('out') select b.id as b from pattern [every a=A -> every (b=A(k = a.k) and not A(k = a.k, v <= a.v))];
observe: [out]
steps:
- {send: A, event: {id: 1, k: a, v: 3}}
- {send: A, event: {id: 2, k: a, v: 0}}
---
scenario: the later of two stars takes the events
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select * from A match_recognize (measures  count(X.id) as X, count(Y.id) as Y pattern (X* Y* Z) define Z as Z.id = 2);
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 0, 'Y': 1}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 0, 'Y': 2}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 0, 'Y': 3}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 0, 'Y': 4}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 0, 'Y': 5}]}}}
---
scenario: the earlier of two pluses takes the events
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select * from A match_recognize (measures  count(X.id) as X, count(Y.id) as Y pattern (X+ Y+ Z) define Z as Z.id = 2);
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 3, 'Y': 1}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 2, 'Y': 1}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 3, 'Y': 1}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 4, 'Y': 1}]}}}
---
scenario: a star takes events from a plus
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select * from A match_recognize (measures  count(X.id) as X, count(Y.id) as Y pattern (X+ Y* Z) define Z as Z.id = 2);
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 1, 'Y': 0}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 1, 'Y': 1}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 1, 'Y': 2}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 1, 'Y': 3}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 1, 'Y': 4}]}}}
---
scenario: the earlier of two reluctant stars takes the events
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select * from A match_recognize (measures  count(X.id) as X, count(Y.id) as Y pattern (X*? Y*? Z) define Z as Z.id = 2);
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 1, 'Y': 0}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 2, 'Y': 0}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 3, 'Y': 0}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 4, 'Y': 0}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{X: 5, 'Y': 0}]}}}
---
scenario: a counted repeat competes copy by copy
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select * from A match_recognize (measures count(V0.id) as cV0, first(V0.id) as fV0, V1.id as fV1, count(V2.id) as cV2, first(V2.id) as fV2 after match skip to current row pattern (V0* V1?? V2{,2}) define V0 as V0.n <= 2, V1 as V1.n >= 1, V2 as V2.n <= 1);
observe: [out]
steps:
- {send: A, event: {id: 1, 'n': 3}, expect: {out: {insert: [{cV0: 0, fV0: null, fV1: 1, cV2: 0, fV2: null}]}}}
- {send: A, event: {id: 2, 'n': 2}, expect: {out: {insert: [{cV0: 1, fV0: 2, fV1: null, cV2: 0, fV2: null}]}}}
- {send: A, event: {id: 3, 'n': 3}, expect: {out: {insert: [{cV0: 1, fV0: 2, fV1: 3, cV2: 0, fV2: null}, {cV0: 0, fV0: null, fV1: 3, cV2: 0, fV2: null}]}}}
- {send: A, event: {id: 4, 'n': 2}, expect: {out: {insert: [{cV0: 1, fV0: 4, fV1: null, cV2: 0, fV2: null}]}}}
- {send: A, event: {id: 5, 'n': 2}, expect: {out: {insert: [{cV0: 2, fV0: 4, fV1: null, cV2: 0, fV2: null}, {cV0: 1, fV0: 5, fV1: null, cV2: 0, fV2: null}]}}}
- {send: A, event: {id: 6, 'n': 1}, expect: {out: {insert: [{cV0: 1, fV0: 4, fV1: 5, cV2: 1, fV2: 6}, {cV0: 0, fV0: null, fV1: 5, cV2: 1, fV2: 6}, {cV0: 0, fV0: null, fV1: null, cV2: 1, fV2: 6}]}}}
- {send: A, event: {id: 7, 'n': 3}, expect: {out: {insert: [{cV0: 3, fV0: 4, fV1: 7, cV2: 0, fV2: null}, {cV0: 2, fV0: 5, fV1: 7, cV2: 0, fV2: null}, {cV0: 1, fV0: 6, fV1: 7, cV2: 0, fV2: null}, {cV0: 0, fV0: null, fV1: 7, cV2: 0, fV2: null}]}}}
- {send: A, event: {id: 8, 'n': 3}, expect: {out: {insert: [{cV0: 0, fV0: null, fV1: 8, cV2: 0, fV2: null}]}}}
- {send: A, event: {id: 9, 'n': 2}, expect: {out: {insert: [{cV0: 1, fV0: 9, fV1: null, cV2: 0, fV2: null}]}}}
- {send: A, event: {id: 10, 'n': 0}, expect: {out: {insert: [{cV0: 0, fV0: null, fV1: 9, cV2: 1, fV2: 10}, {cV0: 0, fV0: null, fV1: null, cV2: 1, fV2: 10}]}}}
---
scenario: a filtered stream sees the event that ends its span
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string);
  create context Cx start B end A;
  @name('out') context Cx select id from A(v > 0);
observe: [out]
steps:
- {send: B, event: {id: 9, k: a}}
- {send: A, event: {id: 1, k: a, v: 1, 'n': 1}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 0, k: a, v: 1, 'n': 0}}
- {send: B, event: {id: 9, k: a}}
- {send: A, event: {id: 1, k: a, v: 1, 'n': 1}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 0, k: a, v: 1, 'n': 0}}
---
scenario: a narrower filter sees the event that ends its span
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string);
  create context Cx initiated by B as s terminated by A(k = s.k);
  @name('out') context Cx select id from A(k = 'a', v > 0);
observe: [out]
steps:
- {send: B, event: {id: 9, k: a}}
- {send: A, event: {id: 1, k: a, v: 1, 'n': 1}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 0, k: a, v: 1, 'n': 0}}
- {send: B, event: {id: 9, k: a}}
- {send: A, event: {id: 1, k: a, v: 1, 'n': 1}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 0, k: a, v: 1, 'n': 0}}
---
scenario: an end and a where
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A terminated by A(id = 0);
  @name('out') context Cx select id from A where v = 1;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a, v: 1}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 0, k: a, v: 1}, expect: {out: {insert: [{id: 0}]}}}
---
scenario: an end and a pattern
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A terminated by A(id = 0);
  @name('out') context Cx select a.id as a, b.id as b from pattern [every a=A(v = 1) -> b=A(v = 2)];
observe: [out]
steps:
- {send: A, event: {id: 1, k: a, v: 1}}
- {send: A, event: {id: 0, k: a, v: 2}}
- {send: A, event: {id: 1, k: a, v: 1}}
- {send: A, event: {id: 2, k: a, v: 2}, expect: {out: {insert: [{a: 1, b: 2}]}}}
- {send: A, event: {id: 3, k: a, v: 1}}
- {send: A, event: {id: 0, k: a, v: 2}}
---
scenario: an end and two statements
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A terminated by A(id = 0);
  @name('out') context Cx select id from A;
  @name('out1') context Cx select sum(v) as s from A(v > 0) output last when terminated;
observe: [out, out1]
steps:
- {send: A, event: {id: 1, k: a, v: 1}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 0, k: a, v: 2}, expect: {out1: {insert: [{s: 3.0}]}}}
- {send: A, event: {id: 1, k: a, v: 1}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 2, k: a, v: 2}, expect: {out: {insert: [{id: 2}]}}}
- {send: A, event: {id: 3, k: a, v: 1}, expect: {out: {insert: [{id: 3}]}}}
- {send: A, event: {id: 0, k: a, v: 2}, expect: {out1: {insert: [{s: 6.0}]}}}
---
scenario: an end without a filter
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx partition by k from A, k from B terminated by B;
  @name('out') context Cx select id from B;
  @name('out1') context Cx select count(*) as c from B output snapshot when terminated;
observe: [out, out1]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: B, event: {id: 2, k: a}, expect: {out: {insert: [{id: 2}]}, out1: {insert: [{c: 1}]}}}
- {send: B, event: {id: 3, k: a}, expect: {out: {insert: [{id: 3}]}}}
- {send: B, event: {id: 4, k: a}, expect: {out: {insert: [{id: 4}]}, out1: {insert: [{c: 2}]}}}
---
scenario: a session per user ends at logout and counts its clicks
epl: |
  create schema Web(uid string, kind string, ms int);
  create context Sess partition by uid from Web terminated by Web(kind = 'logout');
  @name('out') context Sess select uid, count(*) as hits, sum(ms) as total from Web(ms > 0) output last when terminated;
  @name('out1') context Sess select context.key1 as uid, count(*) as hits from Web output snapshot when terminated;
observe: [out, out1]
steps:
- {send: Web, event: {uid: ann, kind: click, ms: 5}}
- {send: Web, event: {uid: bob, kind: click, ms: 7}}
- {send: Web, event: {uid: ann, kind: click, ms: 3}}
- {send: Web, event: {uid: ann, kind: logout, ms: 1}, expect: {out: {insert: [{uid: ann, hits: 3, total: 9}]}, out1: {insert: [{uid: ann, hits: 2}]}}}
- {send: Web, event: {uid: ann, kind: click, ms: 2}}
- {send: Web, event: {uid: bob, kind: logout, ms: 0}, expect: {out: {insert: [{uid: bob, hits: 1, total: 7}]}, out1: {insert: [{uid: bob, hits: 1}]}}}
- {send: Web, event: {uid: ann, kind: logout, ms: 4}, expect: {out: {insert: [{uid: ann, hits: 2, total: 6}]}, out1: {insert: [{uid: ann, hits: 1}]}}}
---
scenario: optional steps between two ends
epl: |
  create schema Step(sid int, nm string);
  @name('out') select * from Step match_recognize (measures S.sid as s, count(W.sid) as warn, count(X.sid) as other, E.sid as e pattern (S W* X* E) define S as S.nm = 'start', W as W.nm = 'warn', X as X.nm != 'end', E as E.nm = 'end');
observe: [out]
steps:
- {send: Step, event: {sid: 1, nm: start}}
- {send: Step, event: {sid: 2, nm: warn}}
- {send: Step, event: {sid: 3, nm: warn}}
- {send: Step, event: {sid: 4, nm: info}}
- {send: Step, event: {sid: 5, nm: end}, expect: {out: {insert: [{s: 1, warn: 1, other: 2, e: 5}]}}}
- {send: Step, event: {sid: 6, nm: start}}
- {send: Step, event: {sid: 7, nm: warn}}
- {send: Step, event: {sid: 8, nm: end}, expect: {out: {insert: [{s: 6, warn: 1, other: 0, e: 8}]}}}
---
scenario: a reluctant middle in a batch
epl: |
  create schema Tick(px int);
  @name('out') select * from Tick#length_batch(6) match_recognize (measures S.px as s, count(M.px) as m, E.px as e pattern (S M*? E) define S as S.px = 1, E as E.px > 5);
  @name('out1') select * from Tick#length_batch(6) match_recognize (measures S.px as s, count(M.px) as m pattern (S M+?) define S as S.px = 1);
  @name('out2') select * from Tick#length_batch(6) match_recognize (measures S.px as s, count(M.px) as m, E.px as e pattern (S M* E) define S as S.px = 1, E as E.px > 5);
observe: [out, out1, out2]
steps:
- {send: Tick, event: {px: 1}}
- {send: Tick, event: {px: 2}}
- {send: Tick, event: {px: 6}}
- {send: Tick, event: {px: 3}}
- {send: Tick, event: {px: 7}}
- {send: Tick, event: {px: 2}, expect: {out: {insert: [{s: 1, m: 3, e: 7}]}, out1: {insert: [{s: 1, m: 5}]}, out2: {insert: [{s: 1, m: 3, e: 7}]}}}
---
scenario: a cancel beats a fill of the same order
epl: |
  create schema Ord(oid int, kind string, qty int);
  @name('out') select a.oid as oid, b.qty as q from pattern [every a=Ord(kind = 'new') -> (b=Ord(oid = a.oid) and not Ord(oid = a.oid, kind = 'cancel'))];
  @name('out1') select a.oid as oid, b.qty as q from pattern [every a=Ord(kind = 'new') -> (not Ord(oid = a.oid) and b=Ord(oid = a.oid, qty > 5))];
  @name('out2') select a.oid as oid, b.qty as b, c.qty as c from pattern [every a=Ord(kind = 'new') -> (b=Ord(oid = a.oid) or c=Ord(oid = a.oid, kind = 'cancel'))];
  @name('out3') select a.oid as oid, b.countOf() as fills from pattern [every a=Ord(kind = 'new') -> b=Ord(oid = a.oid) until Ord(oid = a.oid, kind = 'cancel')];
observe: [out, out1, out2, out3]
steps:
- {send: Ord, event: {oid: 1, kind: new, qty: 0}}
- {send: Ord, event: {oid: 2, kind: new, qty: 0}}
- {send: Ord, event: {oid: 1, kind: cancel, qty: 1}, expect: {out2: {insert: [{oid: 1, b: null, c: 1}]}, out3: {insert: [{oid: 1, fills: null}]}}}
- {send: Ord, event: {oid: 2, kind: fill, qty: 9}, expect: {out: {insert: [{oid: 2, q: 9}]}, out1: {insert: [{oid: 2, q: 9}]}, out2: {insert: [{oid: 2, b: 9, c: null}]}}}
- {send: Ord, event: {oid: 2, kind: cancel, qty: 2}, expect: {out3: {insert: [{oid: 2, fills: 1}]}}}
---
scenario: basket lambdas with missing prices
epl: |
  create schema Item(sku string, price double, qty int);
  create schema Basket(items Item[]);
  @name('out') select items.where(i => i.price > 1).selectFrom(i => i.sku) as dear, items.countOf(i => i.price > 1) as c, items.anyOf(i => i.price > 5) as an, items.allOf(i => i.price >= 0) as al, items.firstOf(i => i.price > 1).sku as f, items.takeWhile(i => i.price > 1).countOf() as tw, items.sumOf(i => i.price * i.qty) as total, items.average(i => i.price) as mean, items.minBy(i => i.price).sku as cheap, items.orderBy(i => i.sku).take(2).selectFrom(i => i.sku) as firsts from Basket;
observe: [out]
steps:
- {send: Basket, event: {items: [{sku: a, qty: 1}, {sku: b, price: 2, qty: 2}, {sku: c, price: 0, qty: 1}]}, expect: {out: {insert: [{dear: [a, b], c: 2, an: false, al: false, f: a, tw: 2, total: 4.0, mean: 1.0, cheap: c, firsts: [a, b]}]}}}
- {send: Basket, event: {items: []}, expect: {out: {insert: [{dear: [], c: 0, an: false, al: true, f: null, tw: 0, total: null, mean: null, cheap: null, firsts: []}]}}}
- {send: Basket, event: {}, expect: {out: {insert: [{dear: null, c: null, an: null, al: null, f: null, tw: null, total: null, mean: null, cheap: null, firsts: null}]}}}
---
scenario: trending words
epl: |
  create schema Word(w string, spam boolean);
  create schema Ask(w string);
  create table Words(seen countMinSketch({epsOfTotalCount: 0.01, "confidence": 0.9, seed: 38576, topk: 2}));
  @name('out1') into table Words select countMinSketchAdd(w, filter: not spam) as seen from Word;
  @name('out') select Words.seen.countMinSketchFrequency(w) as f, Words.seen.countMinSketchTopk().selectFrom(t => t.value) as top, Words.seen.countMinSketchTopk().selectFrom(t => t.frequency) as fs from Ask;
observe: [out1, out]
steps:
- {send: Ask, event: {w: a}, expect: {out: {insert: [{f: null, top: null, fs: null}]}}}
- {send: Word, event: {w: a, spam: false}, expect: {out1: {insert: [{seen: null}]}}}
- {send: Word, event: {w: b, spam: false}, expect: {out1: {insert: [{seen: null}]}}}
- {send: Word, event: {w: c, spam: false}, expect: {out1: {insert: [{seen: null}]}}}
- {send: Word, event: {spam: false}, expect: {out1: {insert: [{seen: null}]}}}
- {send: Ask, event: {w: a}, expect: {out: {insert: [{f: 1, top: [a, b], fs: [1, 1]}]}}}
- {send: Word, event: {w: c, spam: false}, expect: {out1: {insert: [{seen: null}]}}}
- {send: Word, event: {w: c, spam: true}, expect: {out1: {insert: [{seen: null}]}}}
- {send: Ask, event: {w: c}, expect: {out: {insert: [{f: 2, top: [c, a], fs: [2, 1]}]}}}
- {send: Word, event: {w: b, spam: false}, expect: {out1: {insert: [{seen: null}]}}}
- {send: Word, event: {w: a, spam: false}, expect: {out1: {insert: [{seen: null}]}}}
- {send: Ask, event: {w: z}, expect: {out: {insert: [{f: 0, top: [c, b], fs: [2, 2]}]}}}
- {send: Word, event: {w: a, spam: false}, expect: {out1: {insert: [{seen: null}]}}}
- {send: Ask, event: {}, expect: {out: {insert: [{f: null, top: [a, c], fs: [3, 2]}]}}}
---
scenario: a sketch for each key behind a window
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create table Words(id int primary key, seen countMinSketch({epsOfTotalCount: 0.01}), c count(*));
  into table Words select countMinSketchAdd(k) as seen, count(*) as c from A#length(1) group by id;
  @name('out') select Words[id].seen.countMinSketchFrequency(k) as f, Words[id].c as c from B;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: a}}
- {send: B, event: {id: 1, k: a}, expect: {out: {insert: [{f: 2, c: 0}]}}}
- {send: B, event: {id: 2, k: a}, expect: {out: {insert: [{f: 1, c: 1}]}}}
- {send: B, event: {id: 3, k: a}, expect: {out: {insert: [{f: null, c: null}]}}}
---
scenario: a rule reports its own name
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A;
  @name('out') select current_evaluation_context().statementName as s, current_evaluation_context().getContextPartitionId() as p from A;
  @name('out1') context Cx select current_evaluation_context().getStatementName() as s, current_evaluation_context().contextPartitionId as p from A;
observe: [out, out1]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{s: out, p: -1}]}, out1: {insert: [{s: out1, p: 0}]}}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{s: out, p: -1}]}, out1: {insert: [{s: out1, p: 1}]}}}
- {send: A, event: {id: 3, k: a}, expect: {out: {insert: [{s: out, p: -1}]}, out1: {insert: [{s: out1, p: 0}]}}}
---
scenario: distinct visitors in a table count a missing name
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create table Tb(c count(distinct string));
  into table Tb select count(distinct k) as c from A#length(3);
  @name('out') select Tb.c as c from B;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2}}
- {send: A, event: {id: 3}}
- {send: B, event: {}, expect: {out: {insert: [{c: 2}]}}}
- {send: A, event: {id: 4, k: b}}
- {send: A, event: {id: 5, k: c}}
- {send: B, event: {}, expect: {out: {insert: [{c: 3}]}}}
- {send: A, event: {id: 6, k: c}}
- {send: B, event: {}, expect: {out: {insert: [{c: 2}]}}}
---
scenario: 'a total''s having that is null keeps the total'
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  @name('out') select (select count(*) from B#keepall b where b.id > a.id having max(b.id) > 0) as c1, (select count(*) from B#keepall b where b.k = a.k having count(*) > 1) as c5, (select count(*) from B#keepall b where b.k = a.k having max(b.v) > 1) as c6, (select count(*) from B#keepall b having max(v) > 1) as c7, exists (select count(*) from B#keepall b having max(v) > 1) as e from A a;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{c1: 0, c5: null, c6: 0, c7: 0, e: false}]}}}
- {send: B, event: {id: 2, k: a}}
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{c1: 1, c5: null, c6: 1, c7: 1, e: false}]}}}
- {send: B, event: {id: 3, k: a, v: 0}}
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{c1: 2, c5: 2, c6: null, c7: null, e: false}]}}}
- {send: B, event: {id: 4, k: a, v: 5}}
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{c1: 3, c5: 3, c6: 3, c7: 3, e: true}]}}}
- {send: A, event: {id: 9, k: b}, expect: {out: {insert: [{c1: 0, c5: null, c6: 0, c7: 3, e: true}]}}}
---
scenario: a total that fails having is a null candidate
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  @name('out') select 1 >= any (select count(*) from B#keepall b having max(v) > 1) as an, 1 != all (select count(*) from B#keepall b having max(v) > 1) as el from A;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{an: null, el: null}]}}}
- {send: B, event: {id: 3, k: a, v: 0}}
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{an: null, el: null}]}}}
- {send: B, event: {id: 4, k: a, v: 5}}
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{an: false, el: true}]}}}
---
scenario: start_eager counts its periods from the start, whatever the reference point
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select count(*) as c from A#time_batch(2 sec, 500L, 'START_EAGER');
observe: [out]
steps:
- {time: 500}
- {time: 1000}
- {send: A, event: {id: 1}}
- {time: 2000, expect: {out: {insert: [{c: 1}]}}}
- {time: 2500}
- {send: A, event: {id: 2}}
- {time: 4000, expect: {out: {insert: [{c: 1}]}}}
- {time: 4500}
---
scenario: a context of categories ignores its filter
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx group id > 1 as big, group id <= 1 as small from A(k = 'a');
  @name('out') context Cx select context.label as l, id from A;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{l: small, id: 1}]}}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{l: big, id: 2}]}}}
- {send: A, event: {id: 0, k: b}, expect: {out: {insert: [{l: small, id: 0}]}}}
---
scenario: years are added before months
epl: |
  create schema D(n long);
  @name('out') select n.minus(1 year 1 month).format('yyyy-MM-dd') as a, n.plus(1 year 1 month).format('yyyy-MM-dd') as b, n.plus(1 year 1 month 1 week 1 hour).format('yyyy-MM-dd HH') as e from D;
observe: [out]
steps:
- {send: D, event: {'n': 1582934400000}, expect: {out: {insert: [{a: '2019-01-28', b: '2021-03-28', e: '2021-04-04 01'}]}}}
- {send: D, event: {'n': 1585612800000}, expect: {out: {insert: [{a: '2019-02-28', b: '2021-04-30', e: '2021-05-07 01'}]}}}
---
scenario: a declared aggregate of an event gives a row for each event
epl: |
  create schema A(id int, k string, v double, n long);
  expression tot {t => sum(t.v)} @name('out') select tot(a) as s from A#length_batch(2) a;
  expression tot {t => sum(t.v)} @name('out1') select k, tot(a) as s from A#length_batch(2) a group by k;
  expression tot {sum(1)} @name('out2') select tot() as s from A#length_batch(2) a;
  expression tot {t => sum(t.v)} @name('out4') select irstream tot(a) as s from A#length(1) a;
  expression tot {t => sum(t.v)} @name('out5') select irstream tot(*) as s from A#length(1) a;
  expression tot {t => sum(t.v)} @name('out6') select sum(v) as s from A#length_batch(2) a having tot(a) > 0;
observe: [out, out1, out2, out4, out5, out6]
steps:
- {send: A, event: {id: 1, k: a, v: 1}, expect: {out4: {insert: [{s: 1.0}]}, out5: {insert: [{s: 1.0}], remove: [{s: null}]}}}
- {send: A, event: {id: 2, k: a, v: 2}, expect: {out: {insert: [{s: 3.0}, {s: 3.0}]}, out1: {insert: [{k: a, s: 3.0}]}, out2: {insert: [{s: 2}]}, out4: {insert: [{s: 2.0}], remove: [{s: 2.0}]}, out5: {insert: [{s: 2.0}], remove: [{s: 1.0}]}, out6: {insert: [{s: 3.0}]}}}
- {send: A, event: {id: 3, k: a, v: 4}, expect: {out4: {insert: [{s: 4.0}], remove: [{s: 4.0}]}, out5: {insert: [{s: 4.0}], remove: [{s: 2.0}]}}}
- {send: A, event: {id: 4, k: b, v: 8}, expect: {out: {insert: [{s: 12.0}, {s: 12.0}]}, out1: {insert: [{k: a, s: 4.0}, {k: b, s: 8.0}]}, out2: {insert: [{s: 2}]}, out4: {insert: [{s: 8.0}], remove: [{s: 8.0}]}, out5: {insert: [{s: 8.0}], remove: [{s: 4.0}]}, out6: {insert: [{s: 12.0}]}}}
---
scenario: z score of a moving window
epl: |
  create schema M(sensor string, v double);
  @name('out') select sensor, v, (v - avg(v)) / stddev(v) as z from M#groupwin(sensor)#length(4) group by sensor having count(*) > 2 and Math.abs(v - avg(v)) > stddev(v);
  @name('out1') select sensor, slope, YIntercept from M#groupwin(sensor)#length(3)#linest(current_timestamp, v, sensor) where slope > 0;
observe: [out, out1]
steps:
- {send: M, event: {sensor: a, v: 1}}
- {time: 1000}
- {send: M, event: {sensor: a, v: 2}, expect: {out1: {insert: [{sensor: a, slope: 0.001, YIntercept: 1.0}]}}}
- {send: M, event: {sensor: b, v: 5}}
- {time: 2000}
- {send: M, event: {sensor: a, v: 9}, expect: {out: {insert: [{sensor: a, v: 9.0, z: 1.1470786693528088}]}, out1: {insert: [{sensor: a, slope: 0.004, YIntercept: 0.0}]}}}
- {time: 3000}
- {send: M, event: {sensor: a, v: 2}, expect: {out1: {insert: [{sensor: a, slope: 0.005, YIntercept: -0.666666666666667}]}}}
- {send: M, event: {sensor: b, v: 4}}
- {time: 4000}
- {send: M, event: {sensor: a, v: -9}, expect: {out: {insert: [{sensor: a, v: -9.0, z: -1.3443321448446623}]}}}
---
scenario: having compares a property with its own aggregate
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select k, v from A#length(4) group by k having v > avg(v);
  @name('out1') select k, avg(v) as m from A#length_batch(3) group by k having Math.abs(v - avg(v)) > 1;
  @name('out2') select irstream k, max(v) as m from A#length(2) group by k having v = max(v) output last every 2 events;
observe: [out, out1, out2]
steps:
- {send: A, event: {id: 1, k: a, v: 1}}
- {send: A, event: {id: 2, k: a, v: 5}, expect: {out: {insert: [{k: a, v: 5.0}]}, out2: {insert: [{k: a, m: 5.0}]}}}
- {send: A, event: {id: 3, k: a, v: 9}, expect: {out: {insert: [{k: a, v: 9.0}]}, out1: {insert: [{k: a, m: 5.0}, {k: a, m: 5.0}]}}}
- {send: A, event: {id: 4, k: b, v: 1}, expect: {out2: {insert: [{k: a, m: 9.0}, {k: b, m: 1.0}]}}}
- {send: A, event: {id: 5, k: b, v: 9}, expect: {out: {insert: [{k: b, v: 9.0}]}}}
- {send: A, event: {id: 6, k: b, v: 5}, expect: {out1: {insert: [{k: b, m: 5.0}, {k: b, m: 5.0}]}, out2: {insert: [{k: b, m: 9.0}]}}}
---
scenario: having names a property that only the select aggregates
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select k, avg(v) as m from A#length(4) group by k having v > 1 and count(*) > 1;
rejected: true
---
scenario: having names a property that it aggregates in a rollup
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select k, sum(v) as s from A#length(4) group by rollup(k) having v > avg(v);
rejected: true
---
scenario: then set comes after the rows that it lets out
epl: |
  create schema A(id int, k string, v double, n long);
  create variable int sent = 0;
  @name('out') select k, count(*) as c, sent from A#keepall group by k output last when count_insert >= 2 then set sent = sent + count_insert;
  @name('out1') select sent from A;
  insert into Later select id from A;
  @name('out2') select sent from Later;
observe: [out, out1, out2]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out1: {insert: [{sent: 0}]}, out2: {insert: [{sent: 0}]}}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{k: a, c: 1, sent: 0}, {k: b, c: 1, sent: 0}]}, out1: {insert: [{sent: 2}]}, out2: {insert: [{sent: 2}]}}}
- {send: A, event: {id: 3, k: a}, expect: {out1: {insert: [{sent: 2}]}, out2: {insert: [{sent: 2}]}}}
- {send: A, event: {id: 4, k: a}, expect: {out: {insert: [{k: a, c: 3, sent: 2}]}, out1: {insert: [{sent: 4}]}, out2: {insert: [{sent: 4}]}}}
- {send: A, event: {id: 5, k: a}, expect: {out1: {insert: [{sent: 4}]}, out2: {insert: [{sent: 4}]}}}
---
scenario: innermost partitions are numbered across their parents
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx context Outr initiated by B terminated after 10 sec, context Innr partition by k from A;
  @name('out') context Cx select context.id as pid, context.Innr.key1 as k from A;
observe: [out]
steps:
- {send: B, event: {id: 1}}
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{pid: 0, k: a}]}}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{pid: 1, k: b}]}}}
- {send: B, event: {id: 2}}
- {send: A, event: {id: 3, k: a}, expect: {out: {insert: [{pid: 0, k: a}, {pid: 2, k: a}]}}}
- {time: 10000}
- {send: B, event: {id: 3}}
- {send: A, event: {id: 4, k: c}, expect: {out: {insert: [{pid: 3, k: c}]}}}
---
scenario: a window after a statistic in each partition
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A;
  @name('out') context Cx select irstream total from A#length(2)#uni(v)#length(2);
  @name('out1') context Cx select irstream size, prior(1, size) as before from A#time(1 sec)#size#lastevent;
observe: [out, out1]
steps:
- {send: A, event: {id: 1, k: a, v: 1}, expect: {out: {insert: [{total: 1.0}]}, out1: {insert: [{size: 1, before: null}]}}}
- {send: A, event: {id: 2, k: a, v: 2}, expect: {out: {insert: [{total: 3.0}]}, out1: {insert: [{size: 2, before: 1}], remove: [{size: 1, before: null}]}}}
- {send: A, event: {id: 3, k: b, v: 4}, expect: {out: {insert: [{total: 4.0}]}, out1: {insert: [{size: 1, before: null}]}}}
- {time: 1000, expect: {out1: {insert: [{size: 0, before: 2}, {size: 0, before: 1}], remove: [{size: 2, before: 1}, {size: 1, before: null}]}}}
- {send: A, event: {id: 4, k: a, v: 8}, expect: {out: {insert: [{total: 10.0}], remove: [{total: 1.0}]}, out1: {insert: [{size: 1, before: 0}], remove: [{size: 0, before: 2}]}}}
- {send: A, event: {id: 5, k: a, v: 16}, expect: {out: {insert: [{total: 24.0}], remove: [{total: 3.0}]}, out1: {insert: [{size: 2, before: 1}], remove: [{size: 1, before: 0}]}}}
- {time: 7000, expect: {out1: {insert: [{size: 0, before: 2}], remove: [{size: 2, before: 1}]}}}
---
scenario: then set comes after a group's first row
epl: |
  create schema A(id int, k string, v double, n long);
  create variable int sent = 0;
  @name('out') select k, count(*) as c, sent from A#keepall group by k output first when count_insert >= 2 then set sent = sent + 1;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: b}}
- {send: A, event: {id: 3, k: a}, expect: {out: {insert: [{k: a, c: 2, sent: 0}]}}}
- {send: A, event: {id: 4, k: a}}
---
scenario: first, last and window hold each event of a join once
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  @name('out') select window(a.id) as w, window(b.id) as wb, first(a.id, 1) as f1, last(a.id) as l, sorted(a.id desc).selectFrom(x => x.id) as s, count(*) as c from A#length(2) a, B#length(2) b;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: B, event: {id: 1}, expect: {out: {insert: [{w: [1], wb: [1], f1: null, l: 1, s: [1], c: 1}]}}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{w: [1, 2], wb: [1], f1: 2, l: 2, s: [2, 1], c: 2}]}}}
- {send: B, event: {id: 2}, expect: {out: {insert: [{w: [1, 2], wb: [1, 2], f1: 2, l: 2, s: [2, 1], c: 4}]}}}
- {send: A, event: {id: 3}, expect: {out: {insert: [{w: [2, 3], wb: [1, 2], f1: 3, l: 3, s: [3, 2], c: 4}]}}}
- {send: B, event: {id: 3}, expect: {out: {insert: [{w: [2, 3], wb: [2, 3], f1: 3, l: 3, s: [3, 2], c: 4}]}}}
- {send: A, event: {id: 3}, expect: {out: {insert: [{w: [3, 3], wb: [2, 3], f1: 3, l: 3, s: [3, 3], c: 4}]}}}
- {send: B, event: {id: 4}, expect: {out: {insert: [{w: [3, 3], wb: [3, 4], f1: 3, l: 3, s: [3, 3], c: 4}]}}}
---
scenario: the events of a grouped join are held once
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  @name('out') select a.k as k, window(a.id) as w, window(b.id) as wb, last(a.id) as l from A#keepall a, B#length(2) b where a.k = b.k group by a.k;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: a}}
- {send: B, event: {id: 1, k: a}, expect: {out: {insert: [{k: a, w: [1, 2], wb: [1], l: 2}]}}}
- {send: B, event: {id: 2, k: a}, expect: {out: {insert: [{k: a, w: [1, 2], wb: [1, 2], l: 2}]}}}
- {send: A, event: {id: 3, k: a}, expect: {out: {insert: [{k: a, w: [1, 2, 3], wb: [1, 2], l: 3}]}}}
- {send: B, event: {id: 3, k: b}, expect: {out: {insert: [{k: a, w: [1, 2, 3], wb: [2], l: 3}]}}}
- {send: B, event: {id: 4, k: b}, expect: {out: {insert: [{k: a, w: null, wb: null, l: null}]}}}
---
scenario: the missing side of an outer join is not held
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  @name('out') select window(a.id) as w, window(b.id) as wb, last(b.id) as l, first(b.id) as f, maxby(b.id).id as m, minby(b.id).id as mn from A#keepall a left outer join B#keepall b on a.k = b.k;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{w: [1], wb: null, l: null, f: null, m: null, mn: null}]}}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{w: [1, 2], wb: null, l: null, f: null, m: null, mn: null}]}}}
- {send: B, event: {id: 1, k: a}, expect: {out: {insert: [{w: [1, 2], wb: [1], l: 1, f: 1, m: 1, mn: 1}]}}}
- {send: B, event: {id: 2, k: a}, expect: {out: {insert: [{w: [1, 2], wb: [1, 2], l: 2, f: 1, m: 2, mn: 1}]}}}
- {send: A, event: {id: 3, k: c}, expect: {out: {insert: [{w: [1, 2, 3], wb: [1, 2], l: 2, f: 1, m: 2, mn: 1}]}}}
---
scenario: a self join holds each side
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select window(a.id) as x, window(b.id) as y from A#length(2) a, A#length(3) b where a.id != b.id;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{x: [2, 1], 'y': [1, 2]}]}}}
- {send: A, event: {id: 3}, expect: {out: {insert: [{x: [2, 3], 'y': [1, 2, 3]}]}}}
- {send: A, event: {id: 4}, expect: {out: {insert: [{x: [3, 4], 'y': [2, 3, 4]}]}}}
---
scenario: order by takes a name before a dot for the stream and not the column
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  @name('out') select a.id as a, b.id as b, sum(b.v) as s from A#time(3 sec) a left outer join B#unique(k) b on a.k = b.k output snapshot every 2 sec order by a.id;
observe: [out]
ordered: true
steps:
- {send: A, event: {id: 1, k: a}}
- {send: B, event: {id: 1, k: a, v: 2}}
- {send: A, event: {id: 2, k: b}}
- {time: 2000, expect: {out: {insert: [{a: 1, b: 1, s: 2.0}, {a: 2, b: null, s: 2.0}]}}}
- {send: B, event: {id: 2, k: b, v: 3}}
- {time: 4000}
- {time: 6000}
---
scenario: java.time formatters in format and cast
epl: |
  create schema D(s string);
  @name('out') select cast(s, localdatetime, dateformat: 'iso').format(java.time.format.DateTimeFormatter.ISO_DATE) as a, cast(s, localdatetime, dateformat: java.time.format.DateTimeFormatter.ISO_DATE_TIME).getHourOfDay() as b from D;
observe: [out]
steps:
- {send: D, event: {s: '2021-03-04T05:06:07'}, expect: {out: {insert: [{a: '2021-03-04', b: 5}]}}}
---
scenario: harmless jdk helpers
epl: |
  create schema D(s string, n long);
  @name('out') select java.net.URLDecoder.decode(s, 'UTF-8') as a, java.util.Base64.getEncoder().encodeToString(s.getBytes()) as b from D;
observe: [out]
steps:
- {send: D, event: {s: 'a%20b', 'n': 3}, expect: {out: {insert: [{a: 'a b', b: 'YSUyMGI='}]}}}
---
scenario: 'order by a stream''s property and by the column of the stream''s name'
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select k as a, a.v as v from A#length_batch(3) a order by a.v desc, a;
observe: [out]
ordered: true
steps:
- {send: A, event: {id: 1, k: b, v: 1}}
- {send: A, event: {id: 2, k: b, v: 5}}
- {send: A, event: {id: 3, k: a, v: 1}, expect: {out: {insert: [{a: b, v: 5.0}, {a: a, v: 1.0}, {a: b, v: 1.0}]}}}
---
scenario: ever aggregates in an outer join
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  @name('out') select firstever(b.id) as f, lastever(b.id) as l, maxbyever(b.id).id as m, minbyever(b.id).id as mn, minever(a.id) as lo from A#length(1) a left outer join B#length(1) b on a.k = b.k;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{f: null, l: null, m: null, mn: null, lo: 1}]}}}
- {send: B, event: {id: 1, k: a}, expect: {out: {insert: [{f: 1, l: 1, m: 1, mn: 1, lo: 1}]}}}
- {send: B, event: {id: 2, k: a}, expect: {out: {insert: [{f: 1, l: 2, m: 2, mn: 1, lo: 1}]}}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{f: 1, l: 2, m: 2, mn: 1, lo: 1}]}}}
- {send: B, event: {id: 3, k: b}, expect: {out: {insert: [{f: 1, l: 3, m: 3, mn: 1, lo: 1}]}}}
---
scenario: a nested partition sees the event that ends it
epl: |
  create schema Tel(veh string, st string, km double);
  create context Trip context V partition by veh from Tel, context T start Tel(st = 'go') as s end Tel(st = 'halt');
  @name('out') context Trip select veh, count(*) as c, max(km) - min(km) as dist from Tel output last when terminated;
observe: [out]
steps:
- {send: Tel, event: {veh: a, st: go, km: 1}}
- {send: Tel, event: {veh: a, st: run, km: 2}}
- {send: Tel, event: {veh: b, st: go, km: 1}}
- {send: Tel, event: {veh: a, st: halt, km: 4}, expect: {out: {insert: [{veh: a, c: 3, dist: 3.0}]}}}
- {send: Tel, event: {veh: a, st: halt, km: 4}}
- {send: Tel, event: {veh: a, st: go, km: 5}}
- {send: Tel, event: {veh: b, st: halt, km: 9}, expect: {out: {insert: [{veh: b, c: 2, dist: 8.0}]}}}
- {send: Tel, event: {veh: a, st: halt, km: 7}, expect: {out: {insert: [{veh: a, c: 2, dist: 2.0}]}}}
---
scenario: a nested partition sees the event that completes its ending pattern
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string);
  create context Cx context P partition by k from A, context T start A(id = 1) end pattern [A(id = 0)];
  @name('out') context Cx select id from A;
observe: [out]
steps:
- {send: A, event: {id: 5, k: a, v: 1, 'n': 1}}
- {send: B, event: {id: 9, k: a}}
- {send: A, event: {id: 1, k: a, v: 1, 'n': 1}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 0, k: a, v: 1, 'n': 0}, expect: {out: {insert: [{id: 0}]}}}
- {send: B, event: {id: 9, k: a}}
- {send: A, event: {id: 1, k: a, v: 1, 'n': 1}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 2, k: a, v: 1, 'n': 1}, expect: {out: {insert: [{id: 2}]}}}
- {send: A, event: {id: 0, k: a, v: 1, 'n': 0}, expect: {out: {insert: [{id: 0}]}}}
---
scenario: order by a key that is not selected
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select count(*) as c from A#length_batch(3) group by k order by k desc;
  @name('out1') select k, count(*) as c from A#length_batch(3) group by k, v order by v desc;
  @name('out2') select k.length() as l, count(*) as c from A#length_batch(3) group by k order by k desc;
  @name('out3') select k || 'x' as l, count(*) as c from A#length_batch(3) group by k order by k desc;
  @name('out4') select max(k) as m, count(*) as c from A#length_batch(3) group by k order by k desc;
  @name('out5') select count(*) as c from A#length_batch(3) group by k order by count(*) desc;
  @name('out6') select count(*) as c from A#length_batch(3) group by k having k != 'z' order by k;
  @name('out7') select count(*) as c from A#length_batch(3) order by k;
  @name('out9') select k, count(*) as c from A#length_batch(3) group by k order by k || 'x', k.length();
observe: [out, out1, out2, out3, out4, out5, out6, out7, out9]
ordered: true
steps:
- {send: A, event: {id: 1, k: a, v: 1}}
- {send: A, event: {id: 3, k: a, v: 1}}
- {send: A, event: {id: 2, k: b, v: 2}, expect: {out: {insert: [{c: 1}, {c: 2}, {c: 2}]}, out1: {insert: [{k: b, c: 1}, {k: a, c: 2}, {k: a, c: 2}]}, out2: {insert: [{l: 1, c: 1}, {l: 1, c: 2}, {l: 1, c: 2}]}, out3: {insert: [{l: bx, c: 1}, {l: ax, c: 2}]}, out4: {insert: [{m: b, c: 1}, {m: a, c: 2}, {m: a, c: 2}]}, out5: {insert: [{c: 2}, {c: 1}]}, out6: {insert: [{c: 2}, {c: 1}]}, out7: {insert: [{c: 3}]}, out9: {insert: [{k: a, c: 2}, {k: a, c: 2}, {k: b, c: 1}]}}}
---
scenario: order by a key that is not selected with output
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  @name('out') select count(*) as c from A#keepall group by k output snapshot every 3 events order by k desc;
  @name('out1') select count(*) as c from A#keepall group by k output last every 3 events order by k desc;
  create window W#keepall as A;
  insert into W select * from A;
  @name('out2') on B select count(*) as c from W w group by w.k order by w.k;
observe: [out, out1, out2]
ordered: true
steps:
- {send: A, event: {id: 1, k: a, v: 1}}
- {send: A, event: {id: 3, k: a, v: 1}}
- {send: A, event: {id: 2, k: b, v: 2}, expect: {out: {insert: [{c: 1}, {c: 2}, {c: 2}]}, out1: {insert: [{c: 1}, {c: 2}]}}}
- {send: B, event: {}, expect: {out2: {insert: [{c: 2}, {c: 2}, {c: 1}]}}}
- {query: 'select count(*) as c from W group by k order by k', rows: [{c: 2}, {c: 2}, {c: 1}]}
---
scenario: 'a subquery''s window expires after the first timer and before the later ones'
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select (select count(*) from A#time(1 sec)) as c from pattern [every timer:interval(1 sec)];
  @name('out1') select (select count(*) from A#time_batch(1 sec)) as c from pattern [every timer:interval(1 sec)];
  @name('out2') select (select count(*) from A#time(1 sec)) as c from pattern [every A -> timer:interval(1 sec)];
  @name('out3') select (select count(*) from A#time(1 sec)) as c from pattern [every timer:at(*, *, *, *, *, *)];
  @name('out4') select rstream id, (select count(*) from A#time(1 sec)) as c from A#time(1 sec);
  @name('out6') select rstream id, (select count(*) from A#time(1 sec)) as c from A#groupwin(k)#time(1 sec);
  @name('out7') select id, (select count(*) from A#time(1 sec)) as c from A output last every 1 sec;
observe: [out, out1, out2, out3, out4, out6, out7]
steps:
- {send: A, event: {id: 1, k: a}}
- {time: 500}
- {send: A, event: {id: 2, k: a}}
- {time: 1000, expect: {out: {insert: [{c: 2}]}, out1: {insert: [{c: 0}]}, out2: {insert: [{c: 1}]}, out3: {insert: [{c: 2}]}, out4: {insert: [{id: 1, c: 2}]}, out6: {insert: [{id: 1, c: 1}]}, out7: {insert: [{id: 2, c: 1}]}}}
- {send: A, event: {id: 3, k: a}}
- {time: 2000, expect: {out: {insert: [{c: 0}]}, out1: {insert: [{c: 1}]}, out2: {insert: [{c: 1}, {c: 0}]}, out3: {insert: [{c: 0}]}, out4: {insert: [{id: 2, c: 2}, {id: 3, c: 1}]}, out6: {insert: [{id: 2, c: 1}, {id: 3, c: 0}]}, out7: {insert: [{id: 3, c: 0}]}}}
- {send: A, event: {id: 4, k: a}}
- {time: 3000, expect: {out: {insert: [{c: 0}]}, out1: {insert: [{c: 1}]}, out2: {insert: [{c: 0}]}, out3: {insert: [{c: 0}]}, out4: {insert: [{id: 4, c: 1}]}, out6: {insert: [{id: 4, c: 0}]}, out7: {insert: [{id: 4, c: 0}]}}}
---
scenario: all matches that wait for an interval skip nothing
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select * from A match_recognize (measures X.id as x, last(Y.id) as y all matches pattern (X Y+) interval 4 sec);
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {time: 1}
- {send: A, event: {id: 2}}
- {time: 500}
- {send: A, event: {id: 3}}
- {time: 9000, expect: {out: {insert: [{x: 1, 'y': 2}, {x: 1, 'y': 3}, {x: 2, 'y': 3}]}}}
---
scenario: a subquery on a window with a shared index sees a merge at once
epl: |
  create schema A(id int, k string, v double, n long);
  @Hint('enable_window_subquery_indexshare') create window W#length(2) as A;
  on A merge W insert select *;
  @name('out') select (select count(*) from W w where w.id = a.id) as keyed, (select count(*) from W) as total, (select count(*) from W w where w.id >= a.id) as ranged, (select count(*) from W(id > 0) w where w.id = a.id) as filtered, (select count(*) from W w where w.id > 0) as plain, exists (select * from W w where w.id = a.id) as e, (select id from W) as single from A a;
  @Hint('disable_window_subquery_indexshare') @name('out1') select (select count(*) from W w where w.id = a.id) as keyed from A a;
observe: [out, out1]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{keyed: 1, total: 1, ranged: 1, filtered: 0, plain: 1, e: true, single: 1}]}, out1: {insert: [{keyed: 0}]}}}
- {send: A, event: {id: 1}, expect: {out: {insert: [{keyed: 2, total: 2, ranged: 2, filtered: 1, plain: 2, e: true, single: null}]}, out1: {insert: [{keyed: 1}]}}}
- {send: A, event: {id: 1}, expect: {out: {insert: [{keyed: 2, total: 2, ranged: 2, filtered: 2, plain: 2, e: true, single: null}]}, out1: {insert: [{keyed: 2}]}}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{keyed: 1, total: 2, ranged: 1, filtered: 0, plain: 2, e: true, single: null}]}, out1: {insert: [{keyed: 0}]}}}
---
scenario: a context that ends on a count by a pattern
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A terminated by pattern [[2] A];
  @name('out') context Cx select k, window(id) as w from A#keepall output snapshot when terminated;
  create context Sp start @now end pattern [[2] A or timer:interval(5 sec)];
  @name('out1') context Sp select count(*) as c from A output snapshot when terminated;
observe: [out, out1]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: a}, expect: {out1: {insert: [{c: 1}]}}}
- {send: A, event: {id: 3, k: a}, expect: {out: {insert: [{k: a, w: [1, 2, 3]}]}}}
- {send: A, event: {id: 4, k: b}, expect: {out1: {insert: [{c: 2}]}}}
- {send: A, event: {id: 5, k: a}}
- {send: A, event: {id: 6, k: a}, expect: {out1: {insert: [{c: 2}]}}}
- {time: 5000, expect: {out1: {insert: [{c: 1}]}}}
---
scenario: an insert from outside goes to the window of its key's partition
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx partition by k from A;
  context Cx create window W#keepall as A;
  insert into W select id, k from B;
  @name('out') context Cx select id, context.key1 as p from W;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: b}}
- {send: B, event: {id: 3, k: a}, expect: {out: {insert: [{id: 3, p: a}]}}}
- {send: B, event: {id: 4, k: z}}
- {query: 'select id from W order by id', rows: [{id: 3}]}
---
scenario: an insert from outside goes to the windows of its categories
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx group id < 2 as low, group id >= 2 as high from A;
  context Cx create window W#keepall as A;
  insert into W select * from A;
  @name('out') context Cx select id, context.label as p from W;
observe: [out]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{id: 1, p: low}]}}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{id: 2, p: high}]}}}
---
scenario: an insert from outside goes to the window of its hash
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx coalesce by hash_code(id) from A granularity 2 preallocate;
  context Cx create window W#keepall as A;
  insert into W select * from A;
  @name('out') context Cx select id, context.id as p from W;
observe: [out]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{id: 1, p: 1}]}}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{id: 2, p: 0}]}}}
---
scenario: a statement outside a context follows a window in all its partitions
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx partition by k from A;
  context Cx create window W#length(1) as A;
  context Cx insert into W select * from A;
  @name('out') select irstream id, count(*) as c from W;
  @name('out1') select id from W(v > 1);
  @name('out2') select b.id as b, w.id as w from B b unidirectional, W w;
observe: [out, out1, out2]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{id: 1, c: 1}]}}}
- {send: A, event: {id: 2, k: b, v: 2}, expect: {out: {insert: [{id: 2, c: 2}]}, out1: {insert: [{id: 2}]}}}
- {send: A, event: {id: 3, k: a}, expect: {out: {insert: [{id: 3, c: 2}], remove: [{id: 1, c: 2}]}}}
- {send: B, event: {id: 9}, expect: {out2: {insert: [{b: 9, w: 2}, {b: 9, w: 3}]}}}
---
scenario: a statement outside a context does not hear of the end of a window's partition
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create schema C(id int, k string, v double, n long);
  create context Cx start B end C;
  context Cx create window W#keepall as A;
  context Cx insert into W select * from A;
  @name('out') select irstream id, count(*) as c from W;
observe: [out]
steps:
- {send: B, event: {}}
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{id: 1, c: 1}]}}}
- {send: C, event: {}}
- {send: B, event: {}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{id: 2, c: 2}]}}}
---
scenario: a partition that starts on a filled named window reports its rows
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create schema C(id int, k string, v double, n long);
  create window W#length(2) as A;
  insert into W select * from A;
  create context Cx start B end C;
  @name('out') context Cx select irstream id from W;
  @name('out1') context Cx select count(*) as c from W;
observe: [out, out1]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {send: B, event: {}, expect: {out: {insert: [{id: 1}, {id: 2}]}, out1: {insert: [{c: 2}]}}}
- {send: A, event: {id: 3}, expect: {out: {insert: [{id: 3}], remove: [{id: 1}]}, out1: {insert: [{c: 2}]}}}
- {send: C, event: {}}
- {send: B, event: {}, expect: {out: {insert: [{id: 2}, {id: 3}]}, out1: {insert: [{c: 2}]}}}
- {time: 1}
- {send: A, event: {id: 4}, expect: {out: {insert: [{id: 4}], remove: [{id: 2}]}, out1: {insert: [{c: 2}]}}}
---
scenario: a span that a pattern ends passes the last event on to the next
epl: |
  create schema A(id int, k string, v double, n long);
  create context Sp start @now end pattern [[2] A or timer:interval(5 sec)];
  @name('out') context Sp select window(id) as w from A#keepall output snapshot when terminated;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{w: [1]}]}}}
- {send: A, event: {id: 3}}
- {send: A, event: {id: 4}, expect: {out: {insert: [{w: [2, 3]}]}}}
- {send: A, event: {id: 5}}
- {send: A, event: {id: 6}, expect: {out: {insert: [{w: [4, 5]}]}}}
- {send: A, event: {id: 7}}
- {time: 5000, expect: {out: {insert: [{w: [6, 7]}]}}}
- {send: A, event: {id: 8}}
- {send: A, event: {id: 9}, expect: {out: {insert: [{w: [8]}]}}}
---
scenario: an event that completes the ending pattern may begin the next span
epl: |
  create schema A(id int, k string, v double, n long);
  create context Sp start A(id = 1) end pattern [[2] A];
  @name('out') context Sp select window(id) as w from A#keepall output snapshot when terminated;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {send: A, event: {id: 3}, expect: {out: {insert: [{w: [1, 2]}]}}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 5}}
- {send: A, event: {id: 1}, expect: {out: {insert: [{w: [1, 5]}]}}}
- {send: A, event: {id: 7}}
- {send: A, event: {id: 8}, expect: {out: {insert: [{w: [1, 7]}]}}}
---
scenario: an ending event that a narrower filter has seen is not passed on
epl: |
  create schema A(id int, k string, v double, n long);
  create context Sp start @now end A(id = 0);
  @name('out') context Sp select window(v) as w from A(id = 0, v > 0)#keepall output snapshot when terminated;
observe: [out]
steps:
- {send: A, event: {id: 0, k: a, v: 1}, expect: {out: {insert: [{w: [1.0]}]}}}
- {send: A, event: {id: 1, k: a, v: 2}}
- {send: A, event: {id: 0, k: a, v: 4}, expect: {out: {insert: [{w: [4.0]}]}}}
- {send: A, event: {id: 0, k: a, v: 8}, expect: {out: {insert: [{w: [8.0]}]}}}
---
scenario: a nested span does not pass on the event that ends it
epl: |
  create schema A(id int, k string, v double, n long);
  create context Sp context P partition by k from A, context T start @now end A(id = 0);
  @name('out') context Sp select window(v) as w from A#keepall output snapshot when terminated;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a, v: 1}}
- {send: A, event: {id: 0, k: a, v: 2}, expect: {out: {insert: [{w: [1.0, 2.0]}]}}}
- {send: A, event: {id: 1, k: a, v: 4}}
- {send: A, event: {id: 0, k: a, v: 8}, expect: {out: {insert: [{w: [4.0, 8.0]}]}}}
---
scenario: a nested span is not begun again by its end
epl: |
  create schema A(id int, k string, v double, n long);
  create context Sp context P partition by k from A, context T start A end A(id = 0);
  @name('out') context Sp select window(v) as w from A#keepall output snapshot when terminated;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a, v: 1}}
- {send: A, event: {id: 0, k: a, v: 2}, expect: {out: {insert: [{w: [1.0, 2.0]}]}}}
- {send: A, event: {id: 1, k: a, v: 4}}
- {send: A, event: {id: 0, k: a, v: 8}, expect: {out: {insert: [{w: [4.0, 8.0]}]}}}
---
scenario: 'a snapshot of a table''s aggregates'
epl: |
  create schema A(id int, k string, v double, n long);
  create table T(k string primary key, g int, c count(*));
  into table T select count(*) as c from A group by k;
  @name('out') select sum(c) as s from T output snapshot every 1 sec;
  @name('out1') select g, sum(c) as s from T group by g output snapshot every 1 sec;
  @name('out2') select k, max(c) as most from T output snapshot every 1 sec;
observe: [out, out1, out2]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: b}}
- {time: 1000, expect: {out: {insert: [{s: 2}]}, out1: {insert: [{g: null, s: 2}]}, out2: {insert: [{k: a, most: 1}, {k: b, most: 1}]}}}
- {send: A, event: {id: 3, k: a}}
- {time: 2000, expect: {out: {insert: [{s: 3}]}, out1: {insert: [{g: null, s: 3}]}, out2: {insert: [{k: a, most: 2}, {k: b, most: 2}]}}}
---
scenario: a pattern on a named window sees a row updated once
epl: |
  create schema A(id int, k string, v double, n long);
  create window W#keepall as A;
  update istream W set v = v * 2;
  insert into W select * from A;
  @name('out') select a.v as v from pattern [every a=W];
observe: [out]
steps:
- {send: A, event: {id: 1, k: a, v: 1}, expect: {out: {insert: [{v: 2.0}]}}}
---
scenario: a pattern in a partition sees only its own named window
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A;
  context Cx create window W#keepall as A;
  context Cx insert into W select * from A;
  @name('out') context Cx select a.id as a, b.id as b from pattern [every a=W -> b=W];
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: b}}
- {send: A, event: {id: 3, k: a}, expect: {out: {insert: [{a: 1, b: 3}]}}}
- {send: A, event: {id: 4, k: b}, expect: {out: {insert: [{a: 2, b: 4}]}}}
---
scenario: a pattern outside on a partitioned window
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A;
  context Cx create window W#keepall as A;
  context Cx insert into W select * from A;
  @name('out') select a.id as a, b.id as b from pattern [every a=W -> b=W];
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{a: 1, b: 2}]}}}
- {send: A, event: {id: 3, k: a}, expect: {out: {insert: [{a: 2, b: 3}]}}}
