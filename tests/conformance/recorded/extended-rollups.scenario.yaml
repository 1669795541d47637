scenario: a rollup over batches
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select region, product, sum(units) as n from Sale#length_batch(2) group by rollup(region, product);
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', product: a, 'n': 1}, {region: 'n', product: b, 'n': 2}, {region: 'n', product: null, 'n': 3}, {region: null, product: null, 'n': 3}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: s, product: a, 'n': 4}, {region: 'n', product: a, 'n': 8}, {region: 'n', product: b, 'n': null}, {region: s, product: null, 'n': 4}, {region: 'n', product: null, 'n': 8}, {region: null, product: null, 'n': 12}]}}}
---
scenario: a rollup with output all
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select region, sum(units) as n from Sale group by rollup(region) output all every 1 sec;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}}
- {time: 1000, expect: {out: {insert: [{region: 'n', 'n': 3}, {region: null, 'n': 3}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}}
- {time: 2000, expect: {out: {insert: [{region: 'n', 'n': 3}, {region: s, 'n': 4}, {region: null, 'n': 7}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}}
- {time: 3000, expect: {out: {insert: [{region: 'n', 'n': 11}, {region: s, 'n': 4}, {region: null, 'n': 15}]}}}
- {time: 6000, expect: {out: {insert: [{region: 'n', 'n': 11}, {region: s, 'n': 4}, {region: null, 'n': 15}, {region: 'n', 'n': 11}, {region: s, 'n': 4}, {region: null, 'n': 15}, {region: 'n', 'n': 11}, {region: s, 'n': 4}, {region: null, 'n': 15}]}}}
---
scenario: a rollup with buffered output
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select irstream region, sum(units) as n from Sale#time(2500 msec) group by rollup(region) output every 1 sec;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}}
- {time: 1000, expect: {out: {insert: [{region: 'n', 'n': 1}, {region: null, 'n': 1}, {region: 'n', 'n': 3}, {region: null, 'n': 3}], remove: [{region: 'n', 'n': null}, {region: null, 'n': null}, {region: 'n', 'n': 1}, {region: null, 'n': 1}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}}
- {time: 2000, expect: {out: {insert: [{region: s, 'n': 4}, {region: null, 'n': 7}], remove: [{region: s, 'n': null}, {region: null, 'n': 3}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}}
- {time: 3000, expect: {out: {insert: [{region: 'n', 'n': 11}, {region: null, 'n': 15}, {region: 'n', 'n': 8}, {region: null, 'n': 12}], remove: [{region: 'n', 'n': 3}, {region: null, 'n': 7}, {region: 'n', 'n': 11}, {region: null, 'n': 15}]}}}
- {time: 6000, expect: {out: {insert: [{region: s, 'n': null}, {region: null, 'n': 8}, {region: 'n', 'n': null}, {region: null, 'n': null}], remove: [{region: s, 'n': 4}, {region: null, 'n': 12}, {region: 'n', 'n': 8}, {region: null, 'n': 8}]}}}
---
scenario: a rollup with output first
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select region, sum(units) as n from Sale group by rollup(region) output first every 2 sec;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', 'n': 1}, {region: null, 'n': 1}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}}
- {time: 1000}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: s, 'n': 4}]}}}
- {time: 2000}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', 'n': 11}, {region: null, 'n': 15}]}}}
- {time: 3000}
- {time: 6000}
---
scenario: a rollup snapshot of a window that empties
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select region, count(*) as n from Sale#time(2500 msec) group by rollup(region) output snapshot every 1 sec;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}}
- {time: 1000, expect: {out: {insert: [{region: 'n', 'n': 2}, {region: null, 'n': 2}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}}
- {time: 2000, expect: {out: {insert: [{region: 'n', 'n': 2}, {region: s, 'n': 1}, {region: null, 'n': 3}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}}
- {time: 3000, expect: {out: {insert: [{region: s, 'n': 1}, {region: 'n', 'n': 1}, {region: null, 'n': 2}]}}}
- {time: 6000, expect: {out: {insert: [{region: 'n', 'n': 1}, {region: null, 'n': 1}]}}}
---
scenario: a rollup snapshot with no window
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select region, count(*) as n from Sale group by rollup(region) output snapshot every 1 sec;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}}
- {time: 1000, expect: {out: {insert: [{region: 'n', 'n': 2}, {region: null, 'n': 2}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}}
- {time: 2000, expect: {out: {insert: [{region: 'n', 'n': 2}, {region: s, 'n': 1}, {region: null, 'n': 3}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}}
- {time: 3000, expect: {out: {insert: [{region: 'n', 'n': 3}, {region: s, 'n': 1}, {region: null, 'n': 4}]}}}
- {time: 6000, expect: {out: {insert: [{region: 'n', 'n': 3}, {region: s, 'n': 1}, {region: null, 'n': 4}, {region: 'n', 'n': 3}, {region: s, 'n': 1}, {region: null, 'n': 4}, {region: 'n', 'n': 3}, {region: s, 'n': 1}, {region: null, 'n': 4}]}}}
---
scenario: a rollup holds events
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select region, window(units) as held, first(product) as p from Sale#length(2) group by rollup(region);
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', held: [1], p: a}, {region: null, held: [1], p: a}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', held: [1, 2], p: a}, {region: null, held: [1, 2], p: a}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: s, held: [4], p: a}, {region: 'n', held: [2], p: b}, {region: null, held: [2, 4], p: b}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', held: [8], p: a}, {region: null, held: [4, 8], p: a}]}}}
---
scenario: a rolled up key inside an expression
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select coalesce(region, 'all') as r, units % 2 as odd, count(*) as n from Sale group by cube(region, units % 2);
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{r: 'n', odd: 1, 'n': 1}, {r: 'n', odd: null, 'n': 1}, {r: all, odd: 1, 'n': 1}, {r: all, odd: null, 'n': 1}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{r: 'n', odd: 0, 'n': 1}, {r: 'n', odd: null, 'n': 2}, {r: all, odd: 0, 'n': 1}, {r: all, odd: null, 'n': 2}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{r: s, odd: 0, 'n': 1}, {r: s, odd: null, 'n': 1}, {r: all, odd: 0, 'n': 2}, {r: all, odd: null, 'n': 3}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{r: 'n', odd: 0, 'n': 2}, {r: 'n', odd: null, 'n': 3}, {r: all, odd: 0, 'n': 3}, {r: all, odd: null, 'n': 4}]}}}
---
scenario: a rollup inside grouping sets
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select region, product, sum(units) as n from Sale group by grouping sets(rollup(region), (region, product));
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', product: null, 'n': 1}, {region: null, product: null, 'n': 1}, {region: 'n', product: a, 'n': 1}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', product: null, 'n': 3}, {region: null, product: null, 'n': 3}, {region: 'n', product: b, 'n': 2}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: s, product: null, 'n': 4}, {region: null, product: null, 'n': 7}, {region: s, product: a, 'n': 4}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', product: null, 'n': 11}, {region: null, product: null, 'n': 15}, {region: 'n', product: a, 'n': 9}]}}}
---
scenario: a rollup of a join
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select a.region as r, sum(b.units) as n from Sale#lastevent a, Sale#length(2) b group by rollup(a.region);
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{r: 'n', 'n': 1}, {r: null, 'n': 1}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{r: 'n', 'n': 3}, {r: null, 'n': 3}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{r: s, 'n': 6}, {r: 'n', 'n': null}, {r: null, 'n': 6}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{r: 'n', 'n': 12}, {r: s, 'n': null}, {r: null, 'n': 12}]}}}
---
scenario: a rollup needs every column grouped
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select region, product, sum(units) as n from Sale group by rollup(region);
rejected: true
---
scenario: a rollup into a stream
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  insert into Totals select region, sum(units) as n from Sale group by rollup(region);
  @name('out') select n from Totals(region is null);
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{'n': 7}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{'n': 15}]}}}
---
scenario: local groups when events leave
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select irstream region, sum(units, group_by: region) as a, sum(units, group_by: ()) as b from Sale#time(2500 msec);
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', a: 1, b: 1}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', a: 3, b: 3}]}}}
- {time: 1000}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: s, a: 4, b: 7}]}}}
- {time: 2000}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', a: 11, b: 15}]}}}
- {time: 3000, expect: {out: {remove: [{region: 'n', a: 8, b: 12}, {region: 'n', a: 8, b: 12}]}}}
- {time: 6000, expect: {out: {remove: [{region: s, a: null, b: 8}, {region: 'n', a: null, b: null}]}}}
---
scenario: local groups in a snapshot
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select region, sum(units) as a, sum(units, group_by: ()) as b from Sale#keepall group by region output snapshot every 2 sec;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}}
- {time: 1000}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}}
- {time: 2000, expect: {out: {insert: [{region: 'n', a: 3, b: 7}, {region: s, a: 4, b: 7}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}}
- {time: 3000}
- {time: 6000, expect: {out: {insert: [{region: 'n', a: 11, b: 15}, {region: s, a: 4, b: 15}, {region: 'n', a: 11, b: 15}, {region: s, a: 4, b: 15}]}}}
---
scenario: a local group in having
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select region, units from Sale#length(3) having units = max(units, group_by: region);
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', units: 1}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', units: 2}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: s, units: 4}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{region: 'n', units: 8}]}}}
---
scenario: 'a rollup''s output last removes a group as it was when having first passed it'
epl: |
  create schema A(id int, k string, v double, n long);
  @name('out') select irstream k, count(*) as c from A#length(2) group by rollup(k) having count(*) > 1 output last every 1 sec;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: b}}
- {send: A, event: {id: 3, k: a}}
- {time: 1000, expect: {out: {insert: [{k: null, c: 2}], remove: [{k: a, c: 2}, {k: null, c: 2}]}}}
