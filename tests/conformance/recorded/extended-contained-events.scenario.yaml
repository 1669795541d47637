scenario: a contained event has an alias
epl: |
  create schema Line(sku string, qty int);
  create schema Cart(id string, lines Line[], tags string[]);
  @name('out') select l.sku as sku from Cart[lines as item where item.qty > 1] as l;
observe: [out]
steps:
- {send: Cart, event: {id: c1, lines: [{sku: a, qty: 1}, {sku: b, qty: 5}], tags: [x]}, expect: {out: {insert: [{sku: b}]}}}
- {send: Cart, event: {id: c2}}
- {send: Cart, event: {id: c3, lines: [{sku: a, qty: 7}]}, expect: {out: {insert: [{sku: a}]}}}
---
scenario: a contained select with a star
epl: |
  create schema Line(sku string, qty int);
  create schema Cart(id string, lines Line[], tags string[]);
  @name('out') select * from Cart[select id, * from lines];
observe: [out]
steps:
- {send: Cart, event: {id: c1, lines: [{sku: a, qty: 1}, {sku: b, qty: 5}], tags: [x]}, expect: {out: {insert: [{sku: a, qty: 1, id: c1}, {sku: b, qty: 5, id: c1}]}}}
- {send: Cart, event: {id: c3, lines: [{sku: a, qty: 7}]}, expect: {out: {insert: [{sku: a, qty: 7, id: c3}]}}}
---
scenario: a contained select spreads the item
epl: |
  create schema Line(sku string, qty int);
  create schema Cart(id string, lines Line[], tags string[]);
  @name('out') select * from Cart[select id as cart, l.* from lines as l];
observe: [out]
steps:
- {send: Cart, event: {id: c1, lines: [{sku: a, qty: 1}, {sku: b, qty: 5}], tags: [x]}, expect: {out: {insert: [{sku: a, qty: 1, cart: c1}, {sku: b, qty: 5, cart: c1}]}}}
- {send: Cart, event: {id: c3, lines: [{sku: a, qty: 7}]}, expect: {out: {insert: [{sku: a, qty: 7, cart: c3}]}}}
---
scenario: contained events grouped
epl: |
  create schema Line(sku string, qty int);
  create schema Cart(id string, lines Line[], tags string[]);
  @name('out') select sku, sum(qty) as n from Cart[lines] group by sku;
observe: [out]
steps:
- {send: Cart, event: {id: c1, lines: [{sku: a, qty: 1}, {sku: b, qty: 5}], tags: [x]}, expect: {out: {insert: [{sku: a, 'n': 1}, {sku: b, 'n': 5}]}}}
- {send: Cart, event: {id: c2}}
- {send: Cart, event: {id: c3, lines: [{sku: a, qty: 7}]}, expect: {out: {insert: [{sku: a, 'n': 8}]}}}
---
scenario: contained events as a trigger
epl: |
  create schema Line(sku string, qty int);
  create schema Cart(id string, lines Line[], tags string[]);
  create window W#unique(sku) as Line;
  on Cart[lines] l merge W w where w.sku = l.sku when not matched then insert select * when matched then update set qty = w.qty + l.qty;
  @name('out') select * from W;
observe: [out]
steps:
- {send: Cart, event: {id: c1, lines: [{sku: a, qty: 1}, {sku: b, qty: 5}], tags: [x]}, expect: {out: {insert: [{sku: a, qty: 1}, {sku: b, qty: 5}]}}}
- {send: Cart, event: {id: c2}}
- {send: Cart, event: {id: c3, lines: [{sku: a, qty: 7}]}, expect: {out: {insert: [{sku: a, qty: 8}]}}}
---
scenario: contained events in a subquery
epl: |
  create schema Line(sku string, qty int);
  create schema Cart(id string, lines Line[], tags string[]);
  @name('out') select id, (select sum(qty) from Cart[lines]#keepall) as n from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: c1, lines: [{sku: a, qty: 1}, {sku: b, qty: 5}], tags: [x]}, expect: {out: {insert: [{id: c1, 'n': 6}]}}}
- {send: Cart, event: {id: c2}, expect: {out: {insert: [{id: c2, 'n': 6}]}}}
- {send: Cart, event: {id: c3, lines: [{sku: a, qty: 7}]}, expect: {out: {insert: [{id: c3, 'n': 13}]}}}
---
scenario: a parent joins its contained events
epl: |
  create schema Line(sku string, qty int);
  create schema Cart(id string, lines Line[], tags string[]);
  @name('out') select c.id as id, l.sku as sku from Cart c unidirectional, Cart[lines]#keepall l;
observe: [out]
steps:
- {send: Cart, event: {id: c1, lines: [{sku: a, qty: 1}, {sku: b, qty: 5}], tags: [x]}, expect: {out: {insert: [{id: c1, sku: a}, {id: c1, sku: b}]}}}
- {send: Cart, event: {id: c2}, expect: {out: {insert: [{id: c2, sku: a}, {id: c2, sku: b}]}}}
- {send: Cart, event: {id: c3, lines: [{sku: a, qty: 7}]}, expect: {out: {insert: [{id: c3, sku: a}, {id: c3, sku: b}, {id: c3, sku: a}]}}}
---
scenario: an array of strings holds no events
epl: |
  create schema Line(sku string, qty int);
  create schema Cart(id string, lines Line[], tags string[]);
  @name('out') select * from Cart[tags];
rejected: true
---
scenario: a total over contained events follows an empty array
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select sum(qty) as total from Cart[lines];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{total: 3}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}, expect: {out: {insert: [{total: 3}]}}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{total: 8}]}}}
---
scenario: a total over selected contained events
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select count(*) as n from Cart[select id, qty from lines];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{'n': 3}]}}}
---
scenario: a pattern tags the events inside
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select a[0].sku as one, a[1].sku as two from pattern [every a=Cart[lines]];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{one: tea, two: jam}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}, expect: {out: {insert: [{one: null, two: null}]}}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{one: tea, two: null}]}}}
---
scenario: a pattern tags the filtered events inside and goes on
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create schema Ping(sku string);
  @name('out') select a.countOf() as n, p.sku as sku from pattern [every a=Cart[lines where qty > 1] -> p=Ping];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}}
- {send: Ping, event: {sku: tea}, expect: {out: {insert: [{'n': 1, sku: tea}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}}
- {send: Ping, event: {sku: jam}, expect: {out: {insert: [{'n': 0, sku: jam}, {'n': 1, sku: jam}]}}}
---
scenario: a split sends on the events inside
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  on Cart insert into Head select id insert into Item select sku, qty from [lines] where qty > 1 output all;
  @name('out') select * from Item;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{sku: tea, qty: 2}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{sku: tea, qty: 5}]}}}
---
scenario: an event joins those inside it
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select c.id as id, l.sku as sku from Cart as c unidirectional, Cart[lines] as l;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{id: a, sku: tea}, {id: a, sku: jam}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{id: d, sku: tea}]}}}
---
scenario: two arrays of one event join
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select l.sku as sku, t.label as label from Cart[lines] as l, Cart[lines][tags] as t;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{sku: tea, label: hot}, {sku: tea, label: new}, {sku: jam, label: hot}, {sku: jam, label: new}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{sku: tea, label: old}]}}}
---
scenario: an outer join within an event
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select b.sku as best, l.qty as qty from Cart[best] as b left outer join Cart[lines] as l on b.sku = l.sku;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{best: tea, qty: 2}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}, expect: {out: {insert: [{best: rye, qty: null}]}}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{best: oat, qty: null}]}}}
---
scenario: a count over a join within an event
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select count(*) as n from Cart as c unidirectional, Cart[lines] as l;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{'n': 1}]}}}
---
scenario: 'the events inside a named window''s rows leave with them'
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create window W#length(1) as Cart;
  insert into W select * from Cart;
  @name('out') select irstream sku from W[lines];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{sku: tea}, {sku: jam}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}, expect: {out: {remove: [{sku: tea}, {sku: jam}]}}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{sku: tea}]}}}
---
scenario: 'a total of the events inside a named window''s rows'
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create window W#length(2) as Cart;
  insert into W select * from Cart;
  @name('out') select sum(qty) as total from W[lines];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{total: 3}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}, expect: {out: {insert: [{total: 3}]}}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{total: 5}]}}}
---
scenario: a subquery on contained events
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create schema Ping(sku string);
  @name('out') select (select sum(qty) from Cart[lines]#keepall as l where l.sku = p.sku) as total from Ping as p;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}}
- {send: Ping, event: {sku: tea}, expect: {out: {insert: [{total: 2}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}}
- {send: Ping, event: {sku: jam}, expect: {out: {insert: [{total: 1}]}}}
---
scenario: a subquery on the events inside a named window
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create schema Ping(sku string);
  create window W#length(2) as Cart;
  insert into W select * from Cart;
  @name('out') select (select count(*) from W[lines]) as n from Ping as p;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}}
- {send: Ping, event: {sku: tea}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}}
- {send: Ping, event: {sku: jam}, expect: {out: {insert: [{'n': 1}]}}}
---
scenario: texts become events of one property
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create schema Word(text string);
  @name('out') select text from Cart[notes@type(Word)];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{text: x}, {text: 'y'}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{text: z}]}}}
---
scenario: a split text becomes events
epl: |
  create schema Ping(sku string);
  create schema Word(text string);
  @name('out') select text from Ping[sku.split('a')@type(Word)];
observe: [out]
steps:
- {send: Ping, event: {sku: tea}, expect: {out: {insert: [{text: te}]}}}
- {send: Ping, event: {sku: jam}, expect: {out: {insert: [{text: j}, {text: m}]}}}
---
scenario: a named star in a contained select
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select id, l.sku as sku, t.label as label from Cart[select id, * from lines as l][select * from tags as t];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{id: a, sku: tea, label: hot}, {id: a, sku: tea, label: new}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{id: d, sku: tea, label: old}]}}}
---
scenario: three levels selected
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select * from Cart[select id, l.sku as sku from lines as l][select label from tags where w > 1];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{id: a, sku: tea, label: new}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{id: d, sku: tea, label: old}]}}}
---
scenario: a window of contained events
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select irstream sku from Cart[lines]#length(2);
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{sku: tea}, {sku: jam}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{sku: tea}], remove: [{sku: tea}]}}}
---
scenario: a batch of contained events
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select sku, count(*) as n from Cart[lines]#length_batch(3) group by sku;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{sku: tea, 'n': 2}, {sku: jam, 'n': 1}]}}}
---
scenario: prev over contained events
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select sku, prev(1, sku) as p, prior(1, qty) as q from Cart[lines]#length(3);
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{sku: tea, p: tea, q: null}, {sku: jam, p: tea, q: 2}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{sku: tea, p: jam, q: 1}]}}}
---
scenario: contained events trigger a merge
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create window W#keepall as (sku string, qty int);
  on Cart[lines] as l merge W as w where w.sku = l.sku when matched then update set qty = w.qty + l.qty when not matched then insert select l.sku as sku, l.qty as qty;
  @name('out') select irstream * from W;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{sku: tea, qty: 2}, {sku: jam, qty: 1}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{sku: tea, qty: 7}], remove: [{sku: tea, qty: 2}]}}}
---
scenario: contained events fill a table
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create schema Ping(sku string);
  @public create table T(sku string primary key, total sum(int));
  into table T select sum(qty) as total from Cart[lines] group by sku;
  @name('out') select T[sku].total as total from Ping;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}}
- {send: Ping, event: {sku: tea}, expect: {out: {insert: [{total: 2}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}}
- {send: Ping, event: {sku: jam}, expect: {out: {insert: [{total: 1}]}}}
---
scenario: contained events in a partition
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create context C partition by id from Cart;
  @name('out') context C select context.key1 as id, sum(qty) as total from Cart[lines];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{id: a, total: 3}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}, expect: {out: {insert: [{id: b, total: null}]}}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{id: d, total: 5}]}}}
---
scenario: a row pattern over contained events
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select * from Cart[lines] match_recognize (measures A.sku as a, B.sku as b pattern (A B) define B as B.qty > A.qty);
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{a: jam, b: tea}]}}}
---
scenario: a lambda picks the contained events
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select sku from Cart[lines.where(l => l.qty > 1)@type(Line)];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{sku: tea}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{sku: tea}]}}}
---
scenario: a method picks the contained events
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select sku from Cart[lines.take(1)@type(Line)];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{sku: tea}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{sku: tea}]}}}
---
scenario: contained events joined with a window
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create schema Ping(sku string);
  @name('out') select l.qty as qty from Cart[lines]#keepall as l, Ping as p unidirectional where l.sku = p.sku;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}}
- {send: Ping, event: {sku: tea}, expect: {out: {insert: [{qty: 2}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}}
- {send: Ping, event: {sku: jam}, expect: {out: {insert: [{qty: 1}]}}}
---
scenario: unidirectional contained events
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create schema Ping(sku string);
  @name('out') select l.qty as qty, count(*) as n from Cart[lines] as l unidirectional, Ping#keepall as p where l.sku = p.sku;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}}
- {send: Ping, event: {sku: tea}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{qty: 5, 'n': 1}]}}}
- {send: Ping, event: {sku: jam}}
---
scenario: output every counts contained events
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select sku from Cart[lines] output last every 2 events;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{sku: jam}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}}
---
scenario: a rollup over contained events
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select id, sku, sum(qty) as total from Cart[select id, sku, qty from lines] group by rollup(id, sku);
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{id: a, sku: tea, total: 2}, {id: a, sku: jam, total: 1}, {id: a, sku: null, total: 3}, {id: null, sku: null, total: 3}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{id: d, sku: tea, total: 5}, {id: d, sku: null, total: 5}, {id: null, sku: null, total: 8}]}}}
---
scenario: a statistic over contained events
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select total, datapoints from Cart[lines]#uni(qty);
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{total: 3.0, datapoints: 2}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}, expect: {out: {insert: [{total: 3.0, datapoints: 2}]}}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{total: 8.0, datapoints: 3}]}}}
---
scenario: a contained where reads the parent
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select sku from Cart[lines where id = 'd' or qty = 1];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{sku: jam}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{sku: tea}]}}}
---
scenario: a contained where with a variable
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create variable int least = 2;
  @name('out') select sku from Cart[lines where qty > least];
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{sku: tea}]}}}
---
scenario: contained events start a context
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create schema Ping(sku string);
  create context C initiated by Cart[lines] as l terminated by Ping;
  @name('out') context C select context.l.sku as sku from Ping;
rejected: true
---
scenario: contained events key a context
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create context C partition by sku from Cart[lines];
  @name('out') context C select count(*) as n from Cart[lines];
rejected: true
---
scenario: contained events set a variable
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create schema Ping(sku string);
  create variable int total = 0;
  on Cart[lines] set total = total + qty;
  @name('out') select total from Ping;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}}
- {send: Ping, event: {sku: tea}, expect: {out: {insert: [{total: 1}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}}
- {send: Ping, event: {sku: jam}, expect: {out: {insert: [{total: 6}]}}}
---
scenario: contained events delete
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  create schema Ping(sku string);
  create window W#keepall as Ping;
  insert into W select * from Ping;
  on Cart[lines] as l delete from W where W.sku = l.sku;
  @name('out') select irstream * from W;
observe: [out]
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}}
- {send: Ping, event: {sku: tea}, expect: {out: {insert: [{sku: tea}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {remove: [{sku: tea}]}}}
- {send: Ping, event: {sku: jam}, expect: {out: {insert: [{sku: jam}]}}}
---
scenario: distinct contained events in order
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select distinct label from Cart[lines][tags] order by label desc;
observe: [out]
ordered: true
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{label: new}, {label: hot}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{label: old}]}}}
---
scenario: a limit on contained events
epl: |
  create schema Mark(label string, w int);
  create schema Line(sku string, qty int, tags Mark[]);
  create schema Cart(id string, lines Line[], best Line, notes string[]);
  @name('out') select sku from Cart[lines] order by qty limit 1;
observe: [out]
ordered: true
steps:
- {send: Cart, event: {id: a, lines: [{sku: tea, qty: 2, tags: [{label: hot, w: 1}, {label: new, w: 2}]}, {sku: jam, qty: 1, tags: []}], best: {sku: tea, qty: 2}, notes: [x, 'y']}, expect: {out: {insert: [{sku: jam}]}}}
- {send: Cart, event: {id: b, lines: [], best: {sku: rye}, notes: []}}
- {send: Cart, event: {id: d, lines: [{sku: tea, qty: 5, tags: [{label: old, w: 3}]}], best: {sku: oat, qty: 9}, notes: [z]}, expect: {out: {insert: [{sku: tea}]}}}
