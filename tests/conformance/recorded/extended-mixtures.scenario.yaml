scenario: a rollup of contained events in a batch
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop, sku, sum(qty * price) as t from Sale[select shop, sku, qty, price from lines]#time_batch(2 sec) group by rollup(shop, sku) order by shop, sku;
observe: [out]
ordered: true
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600, expect: {out: {insert: [{shop: null, sku: null, t: 21.0}, {shop: x, sku: null, t: 19.0}, {shop: x, sku: jam, t: 0.0}, {shop: x, sku: oat, t: 7.0}, {shop: x, sku: tea, t: 12.0}, {shop: 'y', sku: null, t: 2.0}, {shop: 'y', sku: tea, t: 2.0}]}}}
- {time: 6000, expect: {out: {insert: [{shop: null, sku: null, t: null}, {shop: x, sku: null, t: null}, {shop: x, sku: jam, t: null}, {shop: x, sku: oat, t: null}, {shop: x, sku: tea, t: null}, {shop: 'y', sku: null, t: null}, {shop: 'y', sku: tea, t: null}]}}}
---
scenario: a rollup over a named window with deletes
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  create window W#keepall as Sale;
  insert into W select * from Sale;
  on Close as c delete from W where W.shop = c.shop;
  @name('out') select irstream shop, id, sum(amount) as t from W group by rollup(shop, id);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{shop: x, id: a, t: 10.0}, {shop: x, id: null, t: 10.0}, {shop: null, id: null, t: 10.0}], remove: [{shop: x, id: a, t: null}, {shop: x, id: null, t: null}, {shop: null, id: null, t: null}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{shop: 'y', id: b, t: 25.5}, {shop: 'y', id: null, t: 25.5}, {shop: null, id: null, t: 35.5}], remove: [{shop: 'y', id: b, t: null}, {shop: 'y', id: null, t: null}, {shop: null, id: null, t: 10.0}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{shop: x, id: a, t: 6.0}, {shop: x, id: null, t: 6.0}, {shop: null, id: null, t: 31.5}], remove: [{shop: x, id: a, t: 10.0}, {shop: x, id: null, t: 10.0}, {shop: null, id: null, t: 35.5}]}}}
- {time: 1500}
- {send: Close, event: {shop: x}, expect: {out: {insert: [{shop: x, id: a, t: null}, {shop: x, id: null, t: null}, {shop: null, id: null, t: 25.5}], remove: [{shop: x, id: a, t: 6.0}, {shop: x, id: null, t: 6.0}, {shop: null, id: null, t: 31.5}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: x, id: c, t: 7.0}, {shop: x, id: null, t: 7.0}, {shop: null, id: null, t: 32.5}], remove: [{shop: x, id: c, t: null}, {shop: x, id: null, t: null}, {shop: null, id: null, t: 25.5}]}}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}, expect: {out: {insert: [{shop: 'y', id: b, t: null}, {shop: 'y', id: null, t: null}, {shop: null, id: null, t: 7.0}], remove: [{shop: 'y', id: b, t: 25.5}, {shop: 'y', id: null, t: 25.5}, {shop: null, id: null, t: 32.5}]}}}
- {time: 6000}
---
scenario: a cube with having on grouping
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop, id, count(*) as c from Sale#time(2 sec) group by cube(shop, id) having grouping(shop) = 1;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{shop: null, id: a, c: 1}, {shop: null, id: null, c: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{shop: null, id: b, c: 1}, {shop: null, id: null, c: 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{shop: null, id: a, c: 2}, {shop: null, id: null, c: 3}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: null, id: c, c: 1}, {shop: null, id: null, c: 4}]}}}
- {time: 2600, expect: {out: {insert: [{shop: null, id: a, c: 1}, {shop: null, id: null, c: 3}, {shop: null, id: b, c: 0}, {shop: null, id: a, c: 0}, {shop: null, id: null, c: 1}]}}}
- {time: 6000, expect: {out: {insert: [{shop: null, id: c, c: 0}, {shop: null, id: null, c: 0}]}}}
---
scenario: grouping sets with a composite key in a rollup
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop, id, n, count(*) as c from Sale#length_batch(2) group by rollup((shop, id), n);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{shop: x, id: a, 'n': 1, c: 1}, {shop: 'y', id: b, 'n': 2, c: 1}, {shop: x, id: a, 'n': null, c: 1}, {shop: 'y', id: b, 'n': null, c: 1}, {shop: null, id: null, 'n': null, c: 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: x, id: a, 'n': 3, c: 1}, {shop: x, id: c, 'n': 4, c: 1}, {shop: x, id: a, 'n': 1, c: 0}, {shop: 'y', id: b, 'n': 2, c: 0}, {shop: x, id: a, 'n': null, c: 1}, {shop: x, id: c, 'n': null, c: 1}, {shop: 'y', id: b, 'n': null, c: 0}, {shop: null, id: null, 'n': null, c: 2}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: two rollups multiply
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop, id, count(*) as c from Sale#length_batch(4) group by rollup(shop), rollup(id);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: x, id: a, c: 2}, {shop: 'y', id: b, c: 1}, {shop: x, id: c, c: 1}, {shop: x, id: null, c: 3}, {shop: 'y', id: null, c: 1}, {shop: null, id: a, c: 2}, {shop: null, id: b, c: 1}, {shop: null, id: c, c: 1}, {shop: null, id: null, c: 4}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a rollup in grouping sets
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop, id, n, count(*) as c from Sale#length_batch(4) group by grouping sets(rollup(shop, id), n);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: x, id: a, 'n': null, c: 2}, {shop: 'y', id: b, 'n': null, c: 1}, {shop: x, id: c, 'n': null, c: 1}, {shop: x, id: null, 'n': null, c: 3}, {shop: 'y', id: null, 'n': null, c: 1}, {shop: null, id: null, 'n': null, c: 4}, {shop: null, id: null, 'n': 1, c: 1}, {shop: null, id: null, 'n': 2, c: 1}, {shop: null, id: null, 'n': 3, c: 1}, {shop: null, id: null, 'n': 4, c: 1}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a rollup with output every
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select irstream shop, sum(n) as t from Sale#time(1 sec) group by rollup(shop) output every 2 sec;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600, expect: {out: {insert: [{shop: x, t: 1}, {shop: null, t: 1}, {shop: 'y', t: 2}, {shop: null, t: 3}, {shop: x, t: 4}, {shop: null, t: 6}, {shop: x, t: 3}, {shop: null, t: 5}, {shop: 'y', t: null}, {shop: x, t: null}, {shop: null, t: null}, {shop: x, t: 4}, {shop: null, t: 4}], remove: [{shop: x, t: null}, {shop: null, t: null}, {shop: 'y', t: null}, {shop: null, t: 1}, {shop: x, t: 1}, {shop: null, t: 3}, {shop: x, t: 4}, {shop: null, t: 6}, {shop: 'y', t: 2}, {shop: x, t: 3}, {shop: null, t: 5}, {shop: x, t: null}, {shop: null, t: null}]}}}
- {time: 6000, expect: {out: {insert: [{shop: x, t: null}, {shop: null, t: null}], remove: [{shop: x, t: 4}, {shop: null, t: 4}]}}}
---
scenario: a rollup with a unidirectional join
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  @name('out') select s.id as id, sum(s.n) as t from Close as c unidirectional, Sale#keepall as s where s.shop = c.shop group by rollup(s.id);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Close, event: {shop: x}, expect: {out: {insert: [{id: a, t: 4}, {id: null, t: 4}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}, expect: {out: {insert: [{id: b, t: 2}, {id: null, t: 2}]}}}
- {time: 6000}
---
scenario: a rollup over a pattern
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  @name('out') select a.shop as shop, count(*) as c from pattern [every a=Sale -> Close(shop = a.shop)] group by rollup(a.shop);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Close, event: {shop: x}, expect: {out: {insert: [{shop: x, c: 1}, {shop: null, c: 1}, {shop: x, c: 2}, {shop: null, c: 2}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}, expect: {out: {insert: [{shop: 'y', c: 1}, {shop: null, c: 3}]}}}
- {time: 6000}
---
scenario: a rollup ordered by grouping
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop, sum(n) as t from Sale#length_batch(3) group by rollup(shop) order by grouping(shop) desc, shop desc;
observe: [out]
ordered: true
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{shop: null, t: 6}, {shop: 'y', t: 2}, {shop: x, t: 4}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {time: 6000}
---
scenario: a rollup with a subquery in its columns
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  @name('out') select shop, count(*) as c, (select count(*) from Close#keepall) as closed from Sale group by rollup(shop);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{shop: x, c: 1, closed: 0}, {shop: null, c: 1, closed: 0}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{shop: 'y', c: 1, closed: 0}, {shop: null, c: 2, closed: 0}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{shop: x, c: 2, closed: 0}, {shop: null, c: 3, closed: 0}]}}}
- {time: 1500}
- {send: Close, event: {shop: x}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: x, c: 3, closed: 1}, {shop: null, c: 4, closed: 1}]}}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}}
- {time: 6000}
---
scenario: a rollup with a filtered and a distinct aggregate
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop, count(distinct id) as ids, sum(amount, amount > 0) as t from Sale#length(3) group by rollup(shop);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{shop: x, ids: 1, t: 10.0}, {shop: null, ids: 1, t: 10.0}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{shop: 'y', ids: 1, t: 25.5}, {shop: null, ids: 2, t: 35.5}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{shop: x, ids: 1, t: 10.0}, {shop: null, ids: 2, t: 35.5}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: x, ids: 2, t: 7.0}, {shop: null, ids: 3, t: 32.5}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: 'a rollup''s snapshot without a window'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop, sum(n) as t from Sale group by rollup(shop) output snapshot every 2 sec;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600, expect: {out: {insert: [{shop: x, t: 8}, {shop: 'y', t: 2}, {shop: null, t: 10}]}}}
- {time: 6000, expect: {out: {insert: [{shop: x, t: 8}, {shop: 'y', t: 2}, {shop: null, t: 10}, {shop: x, t: 8}, {shop: 'y', t: 2}, {shop: null, t: 10}]}}}
---
scenario: a rollup with rstream
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select rstream shop, sum(n) as t from Sale#length(2) group by rollup(shop);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{shop: x, t: null}, {shop: null, t: null}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{shop: 'y', t: null}, {shop: null, t: 1}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{shop: x, t: 1}, {shop: null, t: 3}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: x, t: 3}, {shop: 'y', t: 2}, {shop: null, t: 5}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a rollup of the first of each interval with having
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop, sum(n) as t from Sale group by rollup(shop) having sum(n) > 2 output first every 1 sec;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{shop: null, t: 3}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{shop: x, t: 4}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: x, t: 8}, {shop: null, t: 10}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a rollup in a category
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create context C group amount >= 0 as plus, group amount < 0 as minus from Sale;
  @name('out') context C select context.label as l, shop, count(*) as c from Sale group by rollup(shop);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{l: plus, shop: x, c: 1}, {l: plus, shop: null, c: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{l: plus, shop: 'y', c: 1}, {l: plus, shop: null, c: 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{l: minus, shop: x, c: 1}, {l: minus, shop: null, c: 1}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{l: plus, shop: x, c: 2}, {l: plus, shop: null, c: 3}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a rollup with a key in an expression
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select coalesce(shop, 'all') || '/' as s, max(n) as m from Sale group by rollup(shop);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{s: 'x/', m: 1}, {s: 'all/', m: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{s: 'y/', m: 2}, {s: 'all/', m: 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{s: 'x/', m: 3}, {s: 'all/', m: 3}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{s: 'x/', m: 4}, {s: 'all/', m: 4}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a rollup without aggregates
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop from Sale group by rollup(shop);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{shop: x}, {shop: null}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{shop: 'y'}, {shop: null}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{shop: x}, {shop: null}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: x}, {shop: null}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a rollup with prev
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop, prev(1, n) as p, count(*) as c from Sale#length(2) group by rollup(shop);
rejected: true
---
scenario: a rollup and a star
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select *, count(*) as c from Sale group by rollup(shop);
rejected: true
---
scenario: grouping outside a rollup
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select grouping(shop), count(*) from Sale group by shop;
rejected: true
---
scenario: an update fills a column from a lambda
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  update istream Sale set amount = lines.sumOf(l => l.qty * l.price);
  @name('out') select id, amount from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{id: a, amount: 7.0}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{id: b, amount: 2.0}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{id: a, amount: -4.0}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{id: c, amount: 16.0}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: an update rounds a time
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  update istream Sale set ts = ts.roundFloor('day') where ts.getHourOfDay() > 9;
  @name('out') select ts from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{ts: 1769850123456}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{ts: 1769936523456}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{ts: 1769904000000}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{ts: 1772323200000}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: an update calls a declared expression
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create expression gross {v => v * 1.25};
  update istream Sale set amount = gross(amount);
  @name('out') select sum(amount) as t from Sale#length(2);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{t: 12.5}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{t: 44.375}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{t: 26.875}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{t: 3.75}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: an update reads a named window
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  create window W#unique(shop) as Close;
  insert into W select * from Close;
  update istream Sale as s set n = -n where exists (select * from W where shop = s.shop);
  @name('out') select n from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{'n': 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{'n': 3}]}}}
- {time: 1500}
- {send: Close, event: {shop: x}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{'n': -4}]}}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}}
- {time: 6000}
---
scenario: an update before contained events
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  update istream Sale set id = id || '!';
  @name('out') select id, sku from Sale[select id, sku from lines];
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{id: 'a!', sku: tea}, {id: 'a!', sku: jam}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{id: 'b!', sku: tea}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{id: 'a!', sku: jam}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{id: 'c!', sku: oat}, {id: 'c!', sku: tea}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: an update declared after its reader
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select n from Sale(n > 10);
  update istream Sale set n = n * 10;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{'n': 20}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{'n': 30}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{'n': 40}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: an update widens a number
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  update istream Sale set amount = n, ts = n;
  @name('out') select amount, ts from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{amount: 1.0, ts: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{amount: 2.0, ts: 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{amount: 3.0, ts: 3}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{amount: 4.0, ts: 4}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: an update narrows a number
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  update istream Sale set n = amount;
  @name('out') select n from Sale;
rejected: true
---
scenario: an update with an aggregate
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  update istream Sale set n = sum(n);
  @name('out') select n from Sale;
rejected: true
---
scenario: an update with prev
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  update istream Sale set n = prev(1, n);
  @name('out') select n from Sale;
rejected: true
---
scenario: an update of a copy leaves the original
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  insert into Copy select * from Sale;
  update istream Copy set n = 0;
  @name('out') select n from Sale#length_batch(2);
  @name('out2') select n from Copy;
observe: [out, out2]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out2: {insert: [{'n': 0}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{'n': 1}, {'n': 2}]}, out2: {insert: [{'n': 0}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out2: {insert: [{'n': 0}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{'n': 3}, {'n': 4}]}, out2: {insert: [{'n': 0}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: an update of a wrapped stream
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  insert into More select *, n * 2 as twice from Sale;
  update istream More set twice = 0, n = 9 where n = 2;
  @name('out') select n, twice from More;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{'n': 1, twice: 2}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{'n': 9, twice: 0}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{'n': 3, twice: 6}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{'n': 4, twice: 8}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: two updates see each other
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  update istream Sale set n = n + 1;
  update istream Sale set n = n * 10 where n > 2;
  @name('out') select n from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{'n': 2}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{'n': 30}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{'n': 40}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{'n': 50}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: 'a statistic of a subtype''s and its parent''s events'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select datapoints, average, stddev, stddevpa, variance, total from Sale#time(2 sec)#uni(amount);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{datapoints: 1, average: 10.0, stddev: .nan, stddevpa: 0.0, variance: .nan, total: 10.0}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{datapoints: 2, average: 17.75, stddev: 10.960155108391486, stddevpa: 7.75, variance: 120.125, total: 35.5}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{datapoints: 3, average: 10.5, stddev: 14.756354563373707, stddevpa: 12.048513047951879, variance: 217.75, total: 31.5}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{datapoints: 4, average: 9.625, stddev: 12.174940109366725, stddevpa: 10.543807424265676, variance: 148.22916666666666, total: 38.5}]}}}
- {time: 2600, expect: {out: {insert: [{datapoints: 3, average: 9.5, stddev: 14.908051515875574, stddevpa: 12.17237309100681, variance: 222.25, total: 28.5}, {datapoints: 1, average: 7.0, stddev: .nan, stddevpa: 0.0, variance: .nan, total: 7.0}]}}}
- {time: 6000, expect: {out: {insert: [{datapoints: 0, average: .nan, stddev: .nan, stddevpa: .nan, variance: .nan, total: 0.0}]}}}
---
scenario: every column of linest
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select * from Sale#length(3)#linest(n, amount);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{slope: .nan, YIntercept: .nan, XAverage: 1.0, XStandardDeviationPop: 0.0, XStandardDeviationSample: .nan, XSum: 1.0, XVariance: .nan, YAverage: 10.0, YStandardDeviationPop: 0.0, YStandardDeviationSample: .nan, YSum: 10.0, YVariance: .nan, dataPoints: 1, 'n': 1, sumX: 1.0, sumXSq: 1.0, sumXY: 10.0, sumY: 10.0, sumYSq: 100.0}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{slope: 15.5, YIntercept: -5.5, XAverage: 1.5, XStandardDeviationPop: 0.5, XStandardDeviationSample: 0.7071067811865476, XSum: 3.0, XVariance: 0.5, YAverage: 17.75, YStandardDeviationPop: 7.75, YStandardDeviationSample: 10.960155108391486, YSum: 35.5, YVariance: 120.125, dataPoints: 2, 'n': 2, sumX: 3.0, sumXSq: 5.0, sumXY: 61.0, sumY: 35.5, sumYSq: 750.25}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{slope: -7.0, YIntercept: 24.5, XAverage: 2.0, XStandardDeviationPop: 0.816496580927726, XStandardDeviationSample: 1.0, XSum: 6.0, XVariance: 1.0, YAverage: 10.5, YStandardDeviationPop: 12.048513047951879, YStandardDeviationSample: 14.756354563373707, YSum: 31.5, YVariance: 217.75, dataPoints: 3, 'n': 3, sumX: 6.0, sumXSq: 14.0, sumXY: 49.0, sumY: 31.5, sumYSq: 766.25}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{slope: -9.25, YIntercept: 37.25, XAverage: 3.0, XStandardDeviationPop: 0.816496580927726, XStandardDeviationSample: 1.0, XSum: 9.0, XVariance: 1.0, YAverage: 9.5, YStandardDeviationPop: 12.17237309100681, YStandardDeviationSample: 14.908051515875574, YSum: 28.5, YVariance: 222.25, dataPoints: 3, 'n': 3, sumX: 9.0, sumXSq: 29.0, sumXY: 67.0, sumY: 28.5, sumYSq: 715.25}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: every column of correl and weighted_avg
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select * from Sale#length(3)#correl(n, amount);
  @name('out2') select irstream * from Sale#time(1 sec)#weighted_avg(amount, n);
observe: [out, out2]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{correlation: .nan}]}, out2: {insert: [{average: 10.0}], remove: [{average: .nan}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{correlation: 1.0}]}, out2: {insert: [{average: 20.333333333333332}], remove: [{average: 10.0}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{correlation: -0.474371903300188}]}, out2: {insert: [{average: 8.166666666666666}], remove: [{average: 20.333333333333332}]}}}
- {time: 1500, expect: {out2: {insert: [{average: 7.8}, {average: .nan}], remove: [{average: 8.166666666666666}, {average: 7.8}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{correlation: -0.6204700855876223}]}, out2: {insert: [{average: 7.0}], remove: [{average: .nan}]}}}
- {time: 2600, expect: {out2: {insert: [{average: .nan}], remove: [{average: 7.0}]}}}
- {time: 6000}
---
scenario: a statistic of a lambda
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select average from Sale#length(2)#uni(lines.countOf());
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{average: 2.0}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{average: 1.5}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{average: 1.0}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{average: 1.5}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a statistic feeds a pattern
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  insert into Mean select average from Sale#length(2)#uni(amount);
  @name('out') select a.average as a, b.average as b from pattern [every a=Mean -> b=Mean(average < a.average)];
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{a: 17.75, b: 10.75}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{a: 10.0, b: 1.5}, {a: 10.75, b: 1.5}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a statistic over unique
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select irstream size, id from Sale#unique(shop)#size(id);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{size: 1, id: a}], remove: [{size: 0, id: null}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{size: 2, id: b}], remove: [{size: 1, id: a}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {time: 6000}
---
scenario: a statistic over a sorted window
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select total from Sale#sort(2, amount desc)#uni(amount);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{total: 10.0}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{total: 35.5}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{total: 35.5}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{total: 35.5}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a statistic over two windows
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select size from Sale#unique(shop)#time(2 sec)#size;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{size: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{size: 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600, expect: {out: {insert: [{size: 1}]}}}
- {time: 6000, expect: {out: {insert: [{size: 0}]}}}
---
scenario: a statistic in the older spelling
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop, average from Sale.std:groupwin(shop).win:length(2).stat:uni(amount);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{shop: x, average: 10.0}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{shop: 'y', average: 25.5}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{shop: x, average: 3.0}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: x, average: 1.5}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a statistic compared in a subquery
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select id from Sale where amount > (select average from Sale#length(3)#uni(amount));
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{id: b}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {time: 6000}
---
scenario: a statistic of a length batch
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select irstream size from Sale#length_batch(2)#size;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{size: 2}], remove: [{size: 0}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {time: 6000}
---
scenario: a grouped statistic of batches
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop, total from Sale#groupwin(shop)#time_batch(1 sec)#uni(n);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500, expect: {out: {insert: [{shop: x, total: 4.0}, {shop: 'y', total: 2.0}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600, expect: {out: {insert: [{shop: x, total: 4.0}, {shop: 'y', total: 0.0}]}}}
- {time: 6000, expect: {out: {insert: [{shop: x, total: 0.0}]}}}
---
scenario: a lambda over lines of a window
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select window(*).sumOf(s => s.lines.sumOf(l => l.qty)) as q from Sale#length(2);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{q: 3}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{q: 4}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{q: 0}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{q: 7}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a lambda in having
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select shop, count(*) as c from Sale#keepall group by shop having window(amount).anyOf(a => a < 0);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{shop: x, c: 2}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: x, c: 3}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a lambda in a join condition
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  @name('out') select s.id as id from Close as c unidirectional, Sale#keepall as s where s.lines.anyOf(l => l.sku = 'tea' and s.shop = c.shop);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Close, event: {shop: x}, expect: {out: {insert: [{id: a}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}, expect: {out: {insert: [{id: b}]}}}
- {time: 6000}
---
scenario: a lambda keys a window
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select irstream id from Sale#unique(lines.firstOf().sku);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{id: a}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{id: b}], remove: [{id: a}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{id: a}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{id: c}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a lambda in an expression window
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select count(*) as c from Sale#expr(window(n).sumOf() < 6);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{c: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{c: 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{c: 2}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{c: 1}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a lambda with a subquery inside
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  @name('out') select lines.where(l => l.qty > (select count(*) from Close#keepall)).countOf() as c from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{c: 2}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{c: 1}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{c: 0}]}}}
- {time: 1500}
- {send: Close, event: {shop: x}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{c: 1}]}}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}}
- {time: 6000}
---
scenario: 'a lambda''s result is inserted and read again'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  insert into Big select id, lines.where(l => l.qty > 1) as big from Sale;
  @name('out') select id, big.countOf() as c from Big;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{id: a, c: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{id: b, c: 0}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{id: a, c: 0}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{id: c, c: 1}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: 'a lambda''s events are inserted as events'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  insert into Big select id, lines.where(l => l.qty > 1) @eventbean as big from Sale;
  @name('out') select sku from Big[big];
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{sku: tea}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{sku: oat}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: 'a lambda''s first event is inserted'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  insert into One select lines.maxBy(l => l.price) as l from Sale;
  @name('out') select l from One;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{l: {sku: jam, qty: 1, price: 4.0}}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{l: {sku: tea, qty: 1, price: 2.0}}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{l: {sku: jam, qty: -1, price: 4.0}}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{l: {sku: tea, qty: 1, price: 9.0}}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a lambda on split text
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select id.concat(',q').split(',').selectFrom(p => p.toUpperCase()) as parts from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{parts: [A, Q]}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{parts: [B, Q]}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{parts: [A, Q]}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{parts: [C, Q]}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a lambda on an array of constants
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select {1, 2, 3}.where(v => v > n).sumOf() as s, {'a', 'b'}.anyOf(v => v = id) as b from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{s: 5, b: true}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{s: 3, b: true}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{s: null, b: true}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{s: null, b: false}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: ordering events keeps ties
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select lines.orderByDesc(l => l.qty > 0).selectFrom(l => l.sku) as a, lines.distinctOf(l => l.qty > 0).countOf() as b, lines.leastFrequent(l => l.sku) as c from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{a: [tea, jam], b: 1, c: tea}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{a: [tea], b: 1, c: tea}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{a: [jam], b: 1, c: jam}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{a: [oat, tea], b: 1, c: oat}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: set methods on events
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select lines.except(lines.where(l => l.qty > 1)).countOf() as a, lines.union(lines).countOf() as b, lines.intersect(lines.take(1)) as c from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{a: 1, b: 4, c: [{sku: tea, qty: 2, price: 1.5}]}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{a: 1, b: 2, c: [{sku: tea, qty: 1, price: 2.0}]}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{a: 1, b: 2, c: [{sku: jam, qty: -1, price: 4.0}]}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{a: 1, b: 4, c: [{sku: oat, qty: 7, price: 1.0}]}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: 'a lambda''s name hides a property'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select lines.sumOf(n => n.qty) as a from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{a: 3}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{a: 1}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{a: -1}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{a: 8}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: 'a lambda''s name hides a stream'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select lines.sumOf(s => s.qty) as a from Sale as s;
rejected: true
---
scenario: a lambda that is no condition
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select lines.where(l => l.qty) from Sale;
rejected: true
---
scenario: a lambda on a number
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select n.where(v => v > 1) from Sale;
rejected: true
---
scenario: a declared expression in a merge and a split
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create expression isBig {s => s.amount > 9};
  on Sale as s insert into Big select id where isBig(s) insert into Small select id;
  @name('out') select * from Small;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{id: a}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{id: c}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a declared expression over two streams
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  @name('out') expression same {(a, b) => a.shop = b.shop} select s.id as id from Sale#keepall as s, Close#lastevent as c where same(s, c);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Close, event: {shop: x}, expect: {out: {insert: [{id: a}, {id: a}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{id: c}]}}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}, expect: {out: {insert: [{id: b}]}}}
- {time: 6000}
---
scenario: a declared expression with a named window
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  create window W#time(2 sec) as Sale;
  insert into W select * from Sale;
  @name('out') expression open {c => W.where(w => w.shop = c.shop)} select open(c).countOf() as k, open(c).sumOf(w => w.amount) as t from Close as c;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Close, event: {shop: x}, expect: {out: {insert: [{k: 2, t: 6.0}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}, expect: {out: {insert: [{k: 0, t: null}]}}}
- {time: 6000}
---
scenario: a declared expression in a row pattern
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create expression worth {s => s.lines.sumOf(l => l.qty * l.price)};
  @name('out') select * from Sale match_recognize (measures A.id as a, B.id as b pattern (A B) define B as worth(B) < worth(A));
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{a: a, b: b}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {time: 6000}
---
scenario: a declared expression sizes a window
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create expression two {2};
  @name('out') select sum(n) as t from Sale#length(two());
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{t: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{t: 3}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{t: 5}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{t: 7}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a declared expression times a pattern
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create expression wait {1};
  @name('out') select a.id as id from pattern [every a=Sale -> timer:interval(wait())];
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500, expect: {out: {insert: [{id: a}, {id: b}, {id: a}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600, expect: {out: {insert: [{id: c}]}}}
- {time: 6000}
---
scenario: 'a local expression hides a module''s'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create expression k {1};
  @name('out') expression k {2} select k() as v from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{v: 2}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{v: 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{v: 2}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{v: 2}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a declared expression with too many arguments
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') expression f {a => a} select f(1, 2) from Sale;
rejected: true
---
scenario: a declared expression that calls itself
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') expression f {a => f(a)} select f(1) from Sale;
rejected: true
---
scenario: a declared expression reads a property without a parameter
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') expression f {amount * 2} select f() as v from Sale;
rejected: true
---
scenario: an alias in a filter and a group
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create expression isOut alias for {amount < 0};
  @name('out') select isOut as o, count(*) as c from Sale(not isOut or n = 3) group by isOut;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{o: false, c: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{o: false, c: 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{o: true, c: 1}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{o: false, c: 3}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a declared expression reads the context
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create context C partition by shop from Sale;
  @name('out') expression own {context.key1} context C select own() as k from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{k: x}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{k: 'y'}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{k: x}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{k: x}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a declared expression on a subtype
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') expression why {s => s.reason?} select why(s) as r from Sale as s;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{r: null}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{r: null}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{r: broken}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{r: null}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a date method drives a window
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select count(*) as c from Sale#ext_timed(ts.roundFloor('day'), 2 days);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{c: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{c: 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{c: 3}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{c: 1}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a date method partitions a row pattern
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select * from Sale match_recognize (partition by ts.getMonthOfYear() measures A.id as a, B.id as b pattern (A B) define B as B.ts.after(A.ts, 30 min));
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{a: b, b: a}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {time: 6000}
---
scenario: 'a date method in a pattern''s filter'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select b.id as id from pattern [every a=Sale -> b=Sale(ts.between(a.ts, a.ts.plus(1 day)))];
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{id: b}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{id: a}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {time: 6000}
---
scenario: formats
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select ts.format() as a, ts.format('EEE, d MMM yyyy h:mm a') as b, ts.withMax('day').withTime(23, 59, 59, 999).format("yyyy-MM-dd'T'HH:mm:ss.SSS") as c from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{a: '1/31/26, 9:02 AM', b: 'Sat, 31 Jan 2026 9:02 AM', c: '2026-01-31T23:59:59.999'}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{a: '2/1/26, 9:02 AM', b: 'Sun, 1 Feb 2026 9:02 AM', c: '2026-02-28T23:59:59.999'}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{a: '2/1/26, 10:02 AM', b: 'Sun, 1 Feb 2026 10:02 AM', c: '2026-02-28T23:59:59.999'}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{a: '3/1/26, 12:00 AM', b: 'Sun, 1 Mar 2026 12:00 AM', c: '2026-03-31T23:59:59.999'}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a priority orders inserts
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  @Priority(1) insert into D select 1 as k from Close;
  insert into D select 2 as k from Close;
  @name('out') select window(k) as w from D#length_batch(2);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Close, event: {shop: x}, expect: {out: {insert: [{w: [1, 2]}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}, expect: {out: {insert: [{w: [1, 2]}]}}}
- {time: 6000}
---
scenario: annotations of every kind
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') @Description("d") @Tag(name = "a", value = "b") @Tag(name = "c", value = "d") @Hint('iterate_only') @NoLock select id from Sale;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{id: a}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{id: b}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{id: a}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{id: c}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a hint that disables reclaiming
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') @Hint('disable_reclaim_group') select shop, count(*) as c from Sale#time(1 sec) group by shop;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{shop: x, c: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{shop: 'y', c: 1}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{shop: x, c: 2}]}}}
- {time: 1500, expect: {out: {insert: [{shop: x, c: 1}, {shop: x, c: 0}, {shop: 'y', c: 0}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: x, c: 1}]}}}
- {time: 2600, expect: {out: {insert: [{shop: x, c: 0}]}}}
- {time: 6000}
---
scenario: a hint ages a grouped window
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') @Hint('reclaim_group_aged=1') select shop, sum(n) as t from Sale#groupwin(shop)#length(5);
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{shop: x, t: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{shop: 'y', t: 3}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{shop: x, t: 6}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{shop: x, t: 10}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: an event representation
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @EventRepresentation(objectarray) insert into D select id, n from Sale;
  @name('out') select * from D;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{id: a, 'n': 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{id: b, 'n': 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{id: a, 'n': 3}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{id: c, 'n': 4}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: an objectarray subtype
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create objectarray schema P(a int);
  create objectarray schema Q(b int) inherits P;
  insert into Q select n as a, n + 1 as b from Sale;
  @name('out') select * from P;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{a: 1, b: 2}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{a: 2, b: 3}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{a: 3, b: 4}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{a: 4, b: 5}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a json schema with nested events
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create json schema J(id string, k int);
  insert into J select id, n as k from Sale;
  @name('out') select * from J;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{id: a, k: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{id: b, k: 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{id: a, k: 3}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{id: c, k: 4}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a name given as value
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @Name(value = 'x') insert into D select id from Sale;
  @name('out') select * from D;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{id: a}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{id: b}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{id: a}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{id: c}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a tag without a value
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @Tag(name = 'a') @name('out') select id from Sale;
rejected: true
---
scenario: 'a subtype in a table''s window column'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  create table T(w window(*) @type(Sale));
  into table T select window(*) as w from Sale#length(3);
  @name('out') select T.w.countOf(s => typeof(s) = 'Refund') as c from Close;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Close, event: {shop: x}, expect: {out: {insert: [{c: 1}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}, expect: {out: {insert: [{c: 1}]}}}
- {time: 6000}
---
scenario: contained events of a subtype
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select sku, qty from Refund[lines];
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{sku: jam, qty: -1}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {time: 6000}
---
scenario: 'contained events in a pattern''s sequence'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  @name('out') select a[0].sku as sku from pattern [every a=Sale[lines] -> Close];
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Close, event: {shop: x}, expect: {out: {insert: [{sku: tea}, {sku: tea}, {sku: jam}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}, expect: {out: {insert: [{sku: oat}]}}}
- {time: 6000}
---
scenario: a split of contained events
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  on Sale insert into Head select id insert into Item select * from [lines] output all;
  @name('out') select sku from Item;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{sku: tea}, {sku: jam}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{sku: tea}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{sku: jam}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{sku: oat}, {sku: tea}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a contained select with a wildcard and a parent
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  @name('out') select * from Sale as s unidirectional, Close#lastevent as c;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Close, event: {shop: x}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{s: {id: c, shop: x, 'n': 4, amount: 7.0, lines: [{sku: oat, qty: 7, price: 1.0}, {sku: tea, qty: 1, price: 9.0}], ts: 1772323200000}, c: {shop: x}}]}}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}}
- {time: 6000}
---
scenario: 'a contained select of the parent''s star'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select id, sku from Sale[select id, lines.* from lines as lines];
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{id: a, sku: tea}, {id: a, sku: jam}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{id: b, sku: tea}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{id: a, sku: jam}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{id: c, sku: oat}, {id: c, sku: tea}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: a contained filter and a window
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  @name('out') select sku, sum(qty) as q from Sale(shop = 'x')[lines where price > 1]#time(2 sec) group by sku;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{sku: tea, q: 2}, {sku: jam, q: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{sku: jam, q: 0}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{sku: tea, q: 3}]}}}
- {time: 2600, expect: {out: {insert: [{sku: tea, q: 1}, {sku: jam, q: -1}, {sku: jam, q: null}]}}}
- {time: 6000, expect: {out: {insert: [{sku: tea, q: null}]}}}
---
scenario: contained events are inserted
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  insert into Item select * from Sale[lines];
  @name('out') select count(*) as c from Item;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{c: 1}, {c: 2}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{c: 3}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{c: 4}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{c: 5}, {c: 6}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: contained events fill a named window
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create window W#unique(sku) as Line;
  insert into W select * from Sale[lines];
  @name('out') select irstream sku, qty from W;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}, expect: {out: {insert: [{sku: tea, qty: 2}, {sku: jam, qty: 1}]}}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}, expect: {out: {insert: [{sku: tea, qty: 1}], remove: [{sku: tea, qty: 2}]}}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}, expect: {out: {insert: [{sku: jam, qty: -1}], remove: [{sku: jam, qty: 1}]}}}
- {time: 1500}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}, expect: {out: {insert: [{sku: oat, qty: 7}, {sku: tea, qty: 1}], remove: [{sku: tea, qty: 1}]}}}
- {time: 2600}
- {time: 6000}
---
scenario: 'contained events in a subquery''s in'
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Sale(id string, shop string, n int, amount double, lines Line[], ts long);
  create schema Refund(reason string) inherits Sale;
  create schema Close(shop string);
  @name('out') select shop, 'jam' in (select sku from Sale[lines]#length(2)) as j from Close;
observe: [out]
steps:
- {send: Sale, event: {id: a, shop: x, 'n': 1, amount: 10, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}], ts: 1769850123456}}
- {time: 500}
- {send: Sale, event: {id: b, shop: 'y', 'n': 2, amount: 25.5, lines: [{sku: tea, qty: 1, price: 2}], ts: 1769936523456}}
- {send: Refund, event: {id: a, shop: x, 'n': 3, amount: -4, lines: [{sku: jam, qty: -1, price: 4}], ts: 1769940123456, reason: broken}}
- {time: 1500}
- {send: Close, event: {shop: x}, expect: {out: {insert: [{shop: x, j: true}]}}}
- {send: Sale, event: {id: c, shop: x, 'n': 4, amount: 7, lines: [{sku: oat, qty: 7, price: 1}, {sku: tea, qty: 1, price: 9}], ts: 1772323200000}}
- {time: 2600}
- {send: Close, event: {shop: 'y'}, expect: {out: {insert: [{shop: 'y', j: false}]}}}
- {time: 6000}
