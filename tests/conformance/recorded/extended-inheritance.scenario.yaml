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
