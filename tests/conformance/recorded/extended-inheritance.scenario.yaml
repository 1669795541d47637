scenario: 'a parent''s window holds subtypes'
epl: |
  create schema Base(k string, v int);
  create schema Sub(extra int) inherits Base;
  create schema Other(k string, w double);
  @name('out') select irstream k, v from Base#length(2);
observe: [out]
steps:
- {send: Sub, event: {k: a, v: 1, extra: 9}, expect: {out: {insert: [{k: a, v: 1}]}}}
- {send: Base, event: {k: a, v: 2}, expect: {out: {insert: [{k: a, v: 2}]}}}
- {send: Other, event: {k: a, w: 1.5}}
- {send: Sub, event: {k: b, v: 4, extra: 8}, expect: {out: {insert: [{k: b, v: 4}], remove: [{k: a, v: 1}]}}}
---
scenario: a join of parent and subtype
epl: |
  create schema Base(k string, v int);
  create schema Sub(extra int) inherits Base;
  create schema Other(k string, w double);
  @name('out') select b.v as v, s.extra as extra from Base#lastevent b, Sub#lastevent s where b.k = s.k;
observe: [out]
steps:
- {send: Sub, event: {k: a, v: 1, extra: 9}, expect: {out: {insert: [{v: 1, extra: 9}]}}}
- {send: Base, event: {k: a, v: 2}, expect: {out: {insert: [{v: 2, extra: 9}]}}}
- {send: Other, event: {k: a, w: 1.5}}
- {send: Sub, event: {k: b, v: 4, extra: 8}, expect: {out: {insert: [{v: 4, extra: 8}]}}}
---
scenario: 'a subtype goes into a parent''s named window'
epl: |
  create schema Base(k string, v int);
  create schema Sub(extra int) inherits Base;
  create schema Other(k string, w double);
  create window W#unique(k) as Base;
  insert into W select * from Base;
  @name('out') select irstream k, v from W;
observe: [out]
steps:
- {send: Sub, event: {k: a, v: 1, extra: 9}, expect: {out: {insert: [{k: a, v: 1}]}}}
- {send: Base, event: {k: a, v: 2}, expect: {out: {insert: [{k: a, v: 2}], remove: [{k: a, v: 1}]}}}
- {send: Other, event: {k: a, w: 1.5}}
- {send: Sub, event: {k: b, v: 4, extra: 8}, expect: {out: {insert: [{k: b, v: 4}]}}}
---
scenario: an inserted subtype reaches the parent
epl: |
  create schema Base(k string, v int);
  create schema Sub(extra int) inherits Base;
  create schema Other(k string, w double);
  insert into Sub select k, 0 as v, 1 as extra from Other;
  @name('out') select k, v, typeof(b) as t from Base b;
observe: [out]
steps:
- {send: Sub, event: {k: a, v: 1, extra: 9}, expect: {out: {insert: [{k: a, v: 1, t: Sub}]}}}
- {send: Base, event: {k: a, v: 2}, expect: {out: {insert: [{k: a, v: 2, t: Base}]}}}
- {send: Other, event: {k: a, w: 1.5}, expect: {out: {insert: [{k: a, v: 0, t: Sub}]}}}
- {send: Sub, event: {k: b, v: 4, extra: 8}, expect: {out: {insert: [{k: b, v: 4, t: Sub}]}}}
---
scenario: a context on the parent partitions subtypes
epl: |
  create schema Base(k string, v int);
  create schema Sub(extra int) inherits Base;
  create schema Other(k string, w double);
  create context C partition by k from Base;
  @name('out') context C select k, sum(v) as n from Base;
observe: [out]
steps:
- {send: Sub, event: {k: a, v: 1, extra: 9}, expect: {out: {insert: [{k: a, 'n': 1}]}}}
- {send: Base, event: {k: a, v: 2}, expect: {out: {insert: [{k: a, 'n': 3}]}}}
- {send: Other, event: {k: a, w: 1.5}}
- {send: Sub, event: {k: b, v: 4, extra: 8}, expect: {out: {insert: [{k: b, 'n': 4}]}}}
---
scenario: update istream on the parent changes subtypes
epl: |
  create schema Base(k string, v int);
  create schema Sub(extra int) inherits Base;
  create schema Other(k string, w double);
  update istream Base set v = v * 10;
  @name('out') select v from Sub;
observe: [out]
steps:
- {send: Sub, event: {k: a, v: 1, extra: 9}, expect: {out: {insert: [{v: 10}]}}}
- {send: Base, event: {k: a, v: 2}}
- {send: Other, event: {k: a, w: 1.5}}
- {send: Sub, event: {k: b, v: 4, extra: 8}, expect: {out: {insert: [{v: 40}]}}}
---
scenario: a variant takes subtypes
epl: |
  create schema Base(k string, v int);
  create schema Sub(extra int) inherits Base;
  create schema Other(k string, w double);
  create variant schema V as Base, Other;
  insert into V select * from Base;
  insert into V select * from Other;
  @name('out') select k, typeof(x) as t, w? as w from V x;
observe: [out]
steps:
- {send: Sub, event: {k: a, v: 1, extra: 9}, expect: {out: {insert: [{k: a, t: Sub, w: null}]}}}
- {send: Base, event: {k: a, v: 2}, expect: {out: {insert: [{k: a, t: Base, w: null}]}}}
- {send: Other, event: {k: a, w: 1.5}, expect: {out: {insert: [{k: a, t: Other, w: 1.5}]}}}
- {send: Sub, event: {k: b, v: 4, extra: 8}, expect: {out: {insert: [{k: b, t: Sub, w: null}]}}}
---
scenario: a variant of anything has every property
epl: |
  create schema Base(k string, v int);
  create schema Sub(extra int) inherits Base;
  create schema Other(k string, w double);
  create variant schema V as *;
  insert into V select * from Other;
  insert into V select k, extra from Sub;
  @name('out') select k, extra from V;
observe: [out]
steps:
- {send: Sub, event: {k: a, v: 1, extra: 9}, expect: {out: {insert: [{k: a, extra: 9}]}}}
- {send: Base, event: {k: a, v: 2}}
- {send: Other, event: {k: a, w: 1.5}, expect: {out: {insert: [{k: a, extra: null}]}}}
- {send: Sub, event: {k: b, v: 4, extra: 8}, expect: {out: {insert: [{k: b, extra: 8}]}}}
---
scenario: select star on a variant
epl: |
  create schema Base(k string, v int);
  create schema Sub(extra int) inherits Base;
  create schema Other(k string, w double);
  create variant schema V as Base, Other;
  insert into V select * from Other;
  @name('out') select * from V;
observe: [out]
steps:
- {send: Sub, event: {k: a, v: 1, extra: 9}}
- {send: Base, event: {k: a, v: 2}}
- {send: Other, event: {k: a, w: 1.5}, expect: {out: {insert: [{k: a}]}}}
- {send: Sub, event: {k: b, v: 4, extra: 8}}
---
scenario: 'a star on the parent has the subtype''s columns'
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select * from Base;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{id: a, 'n': 1}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: a, 'n': 2, m: 20}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, 'n': 3, m: 30, l: x}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, 'n': 4, m: 40, l: 'y'}]}}}
---
scenario: 'a named event of the parent has the subtype''s columns'
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select b from Base as b;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{b: {id: a, 'n': 1}}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{b: {id: a, 'n': 2, m: 20}}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{b: {id: b, 'n': 3, m: 30, l: x}}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{b: {id: a, 'n': 4, m: 40, l: 'y'}}]}}}
---
scenario: 'a window of the parent keeps the subtype''s columns'
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select window(*) as w from Base#length(2);
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{w: [{id: a, 'n': 1}]}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{w: [{id: a, 'n': 1}, {id: a, 'n': 2, m: 20}]}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{w: [{id: a, 'n': 2, m: 20}, {id: b, 'n': 3, m: 30, l: x}]}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{w: [{id: b, 'n': 3, m: 30, l: x}, {id: a, 'n': 4, m: 40, l: 'y'}]}]}}}
---
scenario: 'a tag of the parent keeps the subtype''s columns'
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select a, b from pattern [every a=Base -> b=Mid];
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{a: {id: a, 'n': 1}, b: {id: a, 'n': 2, m: 20}}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{a: {id: a, 'n': 2, m: 20}, b: {id: b, 'n': 3, m: 30, l: x}}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{a: {id: b, 'n': 3, m: 30, l: x}, b: {id: a, 'n': 4, m: 40, l: 'y'}}]}}}
---
scenario: 'a copy in another stream has the parent''s columns'
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  insert into Copy select * from Base;
  @name('out') select *, typeof(c) as t from Copy as c;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{id: a, 'n': 1, t: Copy}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: a, 'n': 2, t: Copy}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, 'n': 3, t: Copy}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, 'n': 4, t: Copy}]}}}
---
scenario: dynamic properties of a copy
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  insert into Copy select * from Base;
  @name('out') select m? as m from Copy;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{m: null}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{m: 20}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{m: 30}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{m: 40}]}}}
---
scenario: a star and a column on the parent
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select *, n + 1 as k from Base;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{id: a, 'n': 1, k: 2}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: a, 'n': 2, k: 3}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, 'n': 3, k: 4}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, 'n': 4, k: 5}]}}}
---
scenario: a named window of the parent takes subtypes
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create window W#length(2) as Base;
  insert into W select * from Mid;
  @name('out') select irstream id, n, typeof(w) as t from W as w;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: a, 'n': 2, t: W}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, 'n': 3, t: W}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, 'n': 4, t: W}], remove: [{id: a, 'n': 2, t: W}]}}}
---
scenario: a subtype is inserted into its parent
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Other(id string, n int);
  insert into Other select id, n from Leaf;
  insert into Base select * from Other;
  @name('out') select id, typeof(b) as t from Base as b;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{id: a, t: Base}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: a, t: Mid}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, t: Leaf}, {id: b, t: Base}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, t: Leaf}, {id: a, t: Base}]}}}
---
scenario: a statement on a subtype in a partition of the parent
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create context C partition by id from Base;
  @name('out') context C select id, count(*) as c from Mid;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: a, c: 1}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, c: 1}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, c: 2}]}}}
---
scenario: a statement on a subtype in a category of the parent
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create context C group n < 3 as low, group n >= 3 as high from Base;
  @name('out') context C select context.label as label, count(*) as c from Mid;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{label: low, c: 1}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{label: high, c: 1}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{label: high, c: 2}]}}}
---
scenario: a statement on a subtype in a hash of the parent
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create context C coalesce by hash_code(n) from Base granularity 2;
  @name('out') context C select count(*) as c from Mid;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{c: 1}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{c: 1}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{c: 2}]}}}
---
scenario: a statement on the parent in a partition of a subtype
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create context C partition by id from Mid;
  @name('out') context C select id, count(*) as c from Base;
rejected: true
---
scenario: a subtype starts a context on the parent
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Ping(id string);
  create context C initiated by Base(n > 1) as b terminated by Ping;
  @name('out') context C select context.b.n as s, n from Leaf;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}}
- {send: Ping, event: {id: a}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{s: 3, 'n': 3}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{s: 3, 'n': 4}, {s: 4, 'n': 4}]}}}
- {send: Ping, event: {id: b}}
---
scenario: the parent and a subtype join
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select b.n as bn, m.n as mn from Base#length(2) as b, Mid#lastevent as m;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{bn: 2, mn: 2}, {bn: 1, mn: 2}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{bn: 3, mn: 3}, {bn: 2, mn: 3}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{bn: 4, mn: 4}, {bn: 3, mn: 4}]}}}
---
scenario: a subquery on the parent sees the subtype first
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select n, (select count(*) from Base#keepall) as c from Leaf;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{'n': 3, c: 2}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{'n': 4, c: 3}]}}}
---
scenario: 'a subquery on a subtype sees the parent''s event first'
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select n, (select count(*) from Leaf#keepall) as c from Base;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{'n': 1, c: 0}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{'n': 2, c: 0}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{'n': 3, c: 1}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{'n': 4, c: 2}]}}}
---
scenario: one event meets both sides of an and
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select a.n as a, b.n as b from pattern [every (a=Base and b=Leaf)];
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{a: 1, b: 3}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{a: 4, b: 4}]}}}
---
scenario: one event meets both sides of an or
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select a.n as a, b.n as b from pattern [every a=Mid or every b=Leaf];
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{a: 2, b: null}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{a: null, b: 3}, {a: 3, b: null}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{a: null, b: 4}, {a: 4, b: null}]}}}
---
scenario: a subtype ends a wait on the parent
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Ping(id string);
  @name('out') select a.n as a from pattern [every a=Base -> (Ping and not Leaf)];
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}}
- {send: Ping, event: {id: a}, expect: {out: {insert: [{a: 1}, {a: 2}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}}
- {send: Ping, event: {id: b}, expect: {out: {insert: [{a: 4}]}}}
---
scenario: updates of the parent and the subtype run in order
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  update istream Base set n = n * 10;
  update istream Mid set n = n + 1;
  update istream Base set id = id || '!';
  @name('out') select id, n from Base;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{id: 'a!', 'n': 10}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: 'a!', 'n': 21}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: 'b!', 'n': 31}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: 'a!', 'n': 41}]}}}
---
scenario: updates of the parent and the subtype by priority
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @Priority(2) update istream Base set n = n * 10;
  @Priority(1) update istream Mid set n = n + 1;
  @name('out') select id, n from Mid;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: a, 'n': 30}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, 'n': 40}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, 'n': 50}]}}}
---
scenario: an update of the parent keeps the subtype
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  update istream Base set n = 0;
  @name('out') select *  from Base;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{id: a, 'n': 0}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: a, 'n': 0, m: 20}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, 'n': 0, m: 30, l: x}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, 'n': 0, m: 40, l: 'y'}]}}}
---
scenario: 'an update''s own rows'
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') update istream Base set n = 0 where n > 1;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: a, 'n': 0, m: 20}], remove: [{id: a, 'n': 2, m: 20}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, 'n': 0, m: 30, l: x}], remove: [{id: b, 'n': 3, m: 30, l: x}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, 'n': 0, m: 40, l: 'y'}], remove: [{id: a, 'n': 4, m: 40, l: 'y'}]}}}
---
scenario: assignments of an update read the event as it came
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  update istream Mid set n = m, m = n;
  @name('out') select n, m from Mid;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{'n': 20, m: 2}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{'n': 30, m: 3}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{'n': 40, m: 4}]}}}
---
scenario: an update with a subquery
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Ping(id string);
  update istream Base as b set n = (select count(*) from Ping#keepall as p where p.id = b.id).intValue();
  @name('out') select id, n from Base;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{id: a, 'n': 0}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: a, 'n': 0}]}}}
- {send: Ping, event: {id: a}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, 'n': 0}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, 'n': 1}]}}}
- {send: Ping, event: {id: b}}
---
scenario: an update whose where has a subquery
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Ping(id string);
  update istream Base set id = 'seen' where id in (select id from Ping#keepall);
  @name('out') select id from Base;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{id: a}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: a}]}}}
- {send: Ping, event: {id: a}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: seen}]}}}
- {send: Ping, event: {id: b}}
---
scenario: 'an update of a named window''s input'
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Ping(id string);
  create window W#length(2) as Ping;
  insert into W select * from Ping;
  update istream W set id = id || '!';
  @name('out') select irstream * from W;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}}
- {send: Ping, event: {id: a}, expect: {out: {insert: [{id: 'a!'}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}}
- {send: Ping, event: {id: b}, expect: {out: {insert: [{id: 'b!'}]}}}
---
scenario: an update of a derived stream
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  insert into D select id, n * 2 as k from Base;
  update istream D set k = k + 1 where k > 4;
  @name('out') select * from D;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{id: a, k: 2}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: a, k: 4}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, k: 7}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, k: 9}]}}}
---
scenario: an update that drops
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @Drop update istream Base set n = 0 where n = 2;
  @name('out') select n from Base;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{'n': 4}]}}}
---
scenario: an update before a pattern
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Ping(id string);
  update istream Base set id = 'b' where n = 2;
  @name('out') select a.n as n from pattern [every a=Base(id = 'b') -> Ping(id = a.id)];
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}}
- {send: Ping, event: {id: a}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}}
- {send: Ping, event: {id: b}, expect: {out: {insert: [{'n': 2}, {'n': 3}]}}}
---
scenario: an update before a partition
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  update istream Base set id = 'k';
  create context C partition by id from Base;
  @name('out') context C select count(*) as c from Base;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{c: 1}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{c: 2}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{c: 3}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{c: 4}]}}}
---
scenario: an update sets null
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  update istream Base set n = null, id = null where n = 2;
  @name('out') select id, n from Base;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{id: a, 'n': 1}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: null, 'n': null}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, 'n': 3}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, 'n': 4}]}}}
---
scenario: an update of a map entry and an array item
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema M(attrs java.util.Map, xs int[]);
  update istream M set attrs('k') = 1, xs[1] = 7;
  @name('out') select * from M;
observe: [out]
steps:
- {send: M, event: {attrs: {j: 2}, xs: [1, 2]}, expect: {out: {insert: [{attrs: {j: 2, k: 1}, xs: [1, 7]}]}}}
- {send: M, event: {}, expect: {out: {insert: [{attrs: null, xs: null}]}}}
---
scenario: typeof in a filter
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select n from Base(typeof(b) = 'Mid') as b;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}}
---
scenario: instanceof and exists on a dynamic property
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select exists(l?) as e, cast(m?, int) + 1 as k from Base;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{e: false, k: null}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{e: false, k: 21}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{e: true, k: 31}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{e: true, k: 41}]}}}
---
scenario: a variant of subtypes
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Ping(id string);
  create variant schema V as Mid, Ping;
  insert into V select * from Mid;
  insert into V select * from Ping;
  @name('out') select id, typeof(v) as t from V as v;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{id: a, t: Mid}]}}}
- {send: Ping, event: {id: a}, expect: {out: {insert: [{id: a, t: Ping}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, t: Leaf}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, t: Leaf}]}}}
- {send: Ping, event: {id: b}, expect: {out: {insert: [{id: b, t: Ping}]}}}
---
scenario: any variant has any property
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Ping(id string);
  create variant schema V as *;
  insert into V select * from Leaf;
  insert into V select * from Ping;
  @name('out') select v.l as l, id from V as v;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}}
- {send: Ping, event: {id: a}, expect: {out: {insert: [{l: null, id: a}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{l: x, id: b}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{l: 'y', id: a}]}}}
- {send: Ping, event: {id: b}, expect: {out: {insert: [{l: null, id: b}]}}}
---
scenario: 'a property of the parent''s type holds a subtype'
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema H(b Base);
  insert into H select x as b from Mid as x;
  @name('out') select b.n as n, b.m? as m from H;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{'n': 2, m: 20}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{'n': 3, m: 30}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{'n': 4, m: 40}]}}}
---
scenario: two parents
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Tagged(tag string);
  create schema Both() inherits Base, Tagged;
  @name('out') select tag from Tagged;
  @name('out2') select id from Base;
observe: [out, out2]
steps:
- {send: Both, event: {id: a, tag: t}, expect: {out: {insert: [{tag: t}]}, out2: {insert: [{id: a}]}}}
---
scenario: a diamond delivers once
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Side(s int) inherits Base;
  create schema Both() inherits Mid, Side;
  @name('out') select count(*) as c from Base;
observe: [out]
steps:
- {send: Both, event: {id: a, s: 1, m: 2}, expect: {out: {insert: [{c: 1}]}}}
---
scenario: copyfrom makes no subtype
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Copy(x int) copyfrom Base;
  @name('out') select id from Base;
  @name('out2') select * from Copy;
observe: [out, out2]
steps:
- {send: Copy, event: {id: a, x: 1}, expect: {out2: {insert: [{id: a, 'n': null, x: 1}]}}}
---
scenario: a row pattern on the parent
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select * from Base match_recognize (partition by id measures A.n as a, B.n as b pattern (A B) define B as typeof(B) != 'Base');
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{a: 1, b: 2}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}}
---
scenario: unique on the parent
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  @name('out') select irstream n from Base#unique(id);
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}, expect: {out: {insert: [{'n': 2}], remove: [{'n': 1}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{'n': 4}], remove: [{'n': 2}]}}}
---
scenario: a trigger on the parent merges subtypes
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Ping(id string);
  @public create table T(id string primary key, n int);
  on Base as b merge T where T.id = b.id when matched then update set n = b.n when not matched then insert select b.id as id, b.n as n;
  @name('out') select T[id].n as n from Ping;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}}
- {send: Ping, event: {id: a}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}}
- {send: Ping, event: {id: b}, expect: {out: {insert: [{'n': 3}]}}}
---
scenario: a split on the parent
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  on Base insert into Low select * where n < 3 insert into High select *;
  @name('out') select id, n from High;
observe: [out]
steps:
- {send: Base, event: {id: a, 'n': 1}}
- {send: Mid, event: {id: a, 'n': 2, m: 20}}
- {send: Leaf, event: {id: b, 'n': 3, m: 30, l: x}, expect: {out: {insert: [{id: b, 'n': 3}]}}}
- {send: Leaf, event: {id: a, 'n': 4, m: 40, l: 'y'}, expect: {out: {insert: [{id: a, 'n': 4}]}}}
---
scenario: a subtype inherits its timestamps
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Span(s long, e long) starttimestamp s endtimestamp e;
  create schema Job(name string) inherits Span;
  @name('out') select a.before(b) as r from Job#lastevent as a, Span#firstevent as b;
observe: [out]
steps:
- {send: Span, event: {s: 10, e: 20}}
- {send: Job, event: {s: 1, e: 5}, expect: {out: {insert: [{r: true}]}}}
- {send: Job, event: {s: 1, e: 15}, expect: {out: {insert: [{r: false}]}}}
---
scenario: an end without a start
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create schema Span(s long, e long) endtimestamp e;
  @name('out') select * from Span;
rejected: true
---
scenario: an event that ends a span starts the next
epl: |
  create schema Base(id string, n int);
  create schema Mid(m int) inherits Base;
  create schema Leaf(l string) inherits Mid;
  create context C start Base as s end Base(n > s.n);
  @name('out') context C select context.s.n as s, count(*) as c from Base;
observe: [out]
steps:
- {send: Base, event: {'n': 1}, expect: {out: {insert: [{s: 1, c: 1}]}}}
- {send: Base, event: {'n': 0}, expect: {out: {insert: [{s: 1, c: 2}]}}}
- {send: Base, event: {'n': 2}, expect: {out: {insert: [{s: 2, c: 1}]}}}
- {send: Base, event: {'n': 1}, expect: {out: {insert: [{s: 2, c: 2}]}}}
- {send: Base, event: {'n': 3}, expect: {out: {insert: [{s: 3, c: 1}]}}}
