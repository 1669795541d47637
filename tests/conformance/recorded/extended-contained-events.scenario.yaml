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
