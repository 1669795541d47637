scenario: lambdas with nulls and indexes
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select codes.where(x => x > 5).sumOf() as a, codes.take(-1) as b, codes.takeWhileLast(x => x < 3) as c, codes.selectFrom(x => case when x > 1 then x end) as d, codes.minBy(x => -x) as e, codes.mostFrequent() as f, codes.leastFrequent() as g, codes.allOf(x => case when x > 1 then true end) as i, codes.aggregate(0, (r, x, j, m) => r + x + j + m) as k, codes.arrayOf(x => x * 2) as l from Sale;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: null, b: [], c: [1, 2, 1], d: [3, 2], e: 3, f: 1, g: 3, i: false, k: 29, l: [6, 2, 4, 2]}]}}}
---
scenario: a lambda on events
epl: |
  create schema Line(sku string, qty int);
  create schema Cart(id string, lines Line[], tags string[]);
  @name('out') select lines.groupBy(l => l.sku) as a, lines.selectFrom(l => new {twice = l.qty * 2}) as b, lines.orderByDesc(l => l.qty).firstOf().sku as c, lines.where(l => qty > 1).countOf() as d from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: c1, lines: [{sku: a, qty: 1}, {sku: b, qty: 5}], tags: [x]}, expect: {out: {insert: [{a: {a: [{sku: a, qty: 1}], b: [{sku: b, qty: 5}]}, b: [{twice: 2}, {twice: 10}], c: b, d: 1}]}}}
- {send: Cart, event: {id: c2}, expect: {out: {insert: [{a: null, b: null, c: null, d: null}]}}}
- {send: Cart, event: {id: c3, lines: [{sku: a, qty: 7}]}, expect: {out: {insert: [{a: {a: [{sku: a, qty: 7}]}, b: [{twice: 14}], c: a, d: 1}]}}}
---
scenario: lambdas on earlier events
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select prevwindow(s).selectFrom(x => x.units) as a, prevwindow(units).sumOf() as b, sorted(units desc).take(1).selectFrom(x => x.product) as c from Sale#length(3) s;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: [1], b: 1, c: [a]}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: [2, 1], b: 3, c: [b]}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: [4, 2, 1], b: 7, c: [a]}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: [8, 4, 2], b: 14, c: [a]}]}}}
---
scenario: fields and rounding of a time
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select ts.format() as a, ts.getWeekyear() as b, ts.get('week') as c, ts.roundCeiling('month') as d, ts.roundHalf('day') as e, ts.roundHalf('month') as f, ts.withMax('month') as g, ts.set('day', 31).plus(1 month) as h, ts.minus(1 year 2 days).toMillisec() as i, ts.roundFloor('year') as j from Sale;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: '3/9/24, 1:45 PM', b: 10, c: 10, d: 1711929600000, e: 1710028800000, f: 1709251200000, g: 1733751907250, h: 1714484707250, i: 1678196707250, j: 1704067200000}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: '3/18/24, 1:45 PM', b: 12, c: 12, d: 1711929600000, e: 1710806400000, f: 1711929600000, g: 1734529507250, h: 1714484707250, i: 1678974307250, j: 1704067200000}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: '4/5/24, 1:45 PM', b: 14, c: 14, d: 1714521600000, e: 1712361600000, f: 1711929600000, g: 1733406307250, h: 1717249507250, i: 1680529507250, j: 1704067200000}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: '5/11/24, 1:45 PM', b: 19, c: 19, d: 1717200000000, e: 1715472000000, f: 1714521600000, g: 1733924707250, h: 1719755107250, i: 1683639907250, j: 1704067200000}]}}}
---
scenario: gaps between times
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select ts.after(prior(1, ts), 10 days) as a, ts.before(prior(1, ts)) as b, ts.coincides(prior(1, ts), 9 days) as c, ts.between(prior(1, ts), prior(2, ts)) as d from Sale;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: null, b: null, c: null, d: null}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: false, b: false, c: true, d: null}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: true, b: false, c: false, d: false}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: true, b: false, c: false, d: false}]}}}
---
scenario: java.time values count months from one
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select cast('2020-03-01T10:00:00', localdatetime, dateformat: 'iso').plus(1 month 2 hours).format('yyyy-MM-dd HH') as a, cast('2020-03-01T10:00:00', localdatetime, dateformat: 'iso').getMonthOfYear() as b from Sale;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: '2020-04-01 12', b: 3}]}}}
---
scenario: 'a string''s regular expressions'
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select region.replaceAll('[ns]', '<$0>') as a, (region || ',' || product).split(',') as b, region.matches('n') as c, region.replaceFirst('n', 'x') as d from Sale;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: '<n>', b: ['n', b], c: true, d: x}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: '<s>', b: [s, a], c: false, d: s}]}}}
---
scenario: bitwise operators
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select units & 6 as a, units | 1 as b, units ^ 3 as c, (units > 1) ^ (region = 'n') as d from Sale;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: 0, b: 1, c: 2, d: true}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: 2, b: 3, c: 1, d: false}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: 4, b: 5, c: 7, d: true}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: 0, b: 9, c: 11, d: false}]}}}
---
scenario: an item of an array is set
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  create variable int[] slots = {0, 0};
  on Sale set slots[units % 2] = units;
  @name('out') select slots[0] as a, slots[1] as b from Sale;
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: 0, b: 1}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: 2, b: 1}]}}}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: 4, b: 1}]}}}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{a: 8, b: 1}]}}}
---
scenario: statistics as a window empties
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select irstream datapoints, total, average, variance, stddevpa from Sale#time(2500 msec)#uni(units);
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{datapoints: 1, total: 1.0, average: 1.0, variance: .nan, stddevpa: 0.0}], remove: [{datapoints: 0, total: 0.0, average: .nan, variance: .nan, stddevpa: .nan}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{datapoints: 2, total: 3.0, average: 1.5, variance: 0.5, stddevpa: 0.5}], remove: [{datapoints: 1, total: 1.0, average: 1.0, variance: .nan, stddevpa: 0.0}]}}}
- {time: 1000}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{datapoints: 3, total: 7.0, average: 2.3333333333333335, variance: 2.333333333333334, stddevpa: 1.2472191289246473}], remove: [{datapoints: 2, total: 3.0, average: 1.5, variance: 0.5, stddevpa: 0.5}]}}}
- {time: 2000}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{datapoints: 4, total: 15.0, average: 3.75, variance: 9.583333333333334, stddevpa: 2.680951323690902}], remove: [{datapoints: 3, total: 7.0, average: 2.3333333333333335, variance: 2.333333333333334, stddevpa: 1.2472191289246473}]}}}
- {time: 3000, expect: {out: {insert: [{datapoints: 2, total: 12.0, average: 6.0, variance: 8.0, stddevpa: 2.0}], remove: [{datapoints: 4, total: 15.0, average: 3.75, variance: 9.583333333333334, stddevpa: 2.680951323690902}]}}}
- {time: 6000, expect: {out: {insert: [{datapoints: 1, total: 8.0, average: 8.0, variance: .nan, stddevpa: 0.0}, {datapoints: 0, total: 0.0, average: .nan, variance: .nan, stddevpa: .nan}], remove: [{datapoints: 2, total: 12.0, average: 6.0, variance: 8.0, stddevpa: 2.0}, {datapoints: 1, total: 8.0, average: 8.0, variance: .nan, stddevpa: 0.0}]}}}
---
scenario: a regression as a window empties
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select slope, YIntercept, XVariance, n from Sale#time(2500 msec)#linest(units, units * units);
observe: [out]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{slope: .nan, YIntercept: .nan, XVariance: .nan, 'n': 1}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{slope: 3.0, YIntercept: -2.0, XVariance: 0.5, 'n': 2}]}}}
- {time: 1000}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{slope: 5.1428571428571415, YIntercept: -4.999999999999998, XVariance: 2.333333333333334, 'n': 3}]}}}
- {time: 2000}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{slope: 9.26086956521739, YIntercept: -13.478260869565219, XVariance: 9.583333333333334, 'n': 4}]}}}
- {time: 3000, expect: {out: {insert: [{slope: 12.0, YIntercept: -32.0, XVariance: 8.0, 'n': 2}]}}}
- {time: 6000, expect: {out: {insert: [{slope: .nan, YIntercept: .nan, XVariance: .nan, 'n': 1}, {slope: .nan, YIntercept: .nan, XVariance: .nan, 'n': 0}]}}}
---
scenario: a correlation and a weighted average as a window empties
epl: |
  create schema Sale(region string, product string, units int, ts long, codes int[]);
  @name('out') select correlation from Sale#time(2500 msec)#correl(units, units * units);
  @name('weighted') select average from Sale#time(2500 msec)#weighted_avg(units, units);
observe: [out, weighted]
steps:
- {send: Sale, event: {region: 'n', product: a, units: 1, ts: 1709991907250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{correlation: .nan}]}, weighted: {insert: [{average: 1.0}]}}}
- {send: Sale, event: {region: 'n', product: b, units: 2, ts: 1710769507250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{correlation: 1.0}]}, weighted: {insert: [{average: 1.6666666666666667}]}}}
- {time: 1000}
- {send: Sale, event: {region: s, product: a, units: 4, ts: 1712324707250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{correlation: 0.9897433186107869}]}, weighted: {insert: [{average: 3.0}]}}}
- {time: 2000}
- {send: Sale, event: {region: 'n', product: a, units: 8, ts: 1715435107250, codes: [3, 1, 2, 1]}, expect: {out: {insert: [{correlation: 0.9808838201703529}]}, weighted: {insert: [{average: 5.666666666666667}]}}}
- {time: 3000, expect: {out: {insert: [{correlation: 1.0}]}, weighted: {insert: [{average: 6.666666666666667}]}}}
- {time: 6000, expect: {out: {insert: [{correlation: .nan}, {correlation: .nan}]}, weighted: {insert: [{average: 8.0}, {average: .nan}]}}}
