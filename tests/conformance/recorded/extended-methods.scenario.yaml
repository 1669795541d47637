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
---
scenario: takeWhileLast counts from the end
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select xs.takeWhileLast((x, i) => i < 2) as a, xs.takeWhile((x, i, s) => i < s - 1) as b from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{a: [2, 1], b: [3, 1, 2]}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{a: [], b: []}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{a: null, b: null}]}}}
---
scenario: every lambda takes an index and a size
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select xs.sumOf((x, i) => x * i) as a, xs.countOf((x, i, s) => i > s / 2) as b, xs.anyOf((x, i) => x = i) as c, xs.orderBy((x, i) => -i) as d, xs.firstOf((x, i) => i = 2) as e, xs.minBy((x, i) => -i) as f from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{a: 8, b: 1, c: true, d: [1, 2, 1, 3], e: 2, f: 1}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{a: null, b: 0, c: false, d: [], e: null, f: null}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{a: null, b: null, c: null, d: null, e: null, f: null}]}}}
---
scenario: a fold takes an index
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select xs.aggregate(0, (acc, x, i) => acc + x * i) as a, names.aggregate('', (acc, s) => acc || s) as b from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{a: 8, b: ba}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{a: 0, b: ''}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{a: null, b: null}]}}}
---
scenario: nested lambdas
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select lines.where(a => lines.countOf(b => b.sku = a.sku) > 1).selectFrom(a => a.qty) as q from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{q: [2, 3]}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{q: []}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{q: null}]}}}
---
scenario: a lambda builds rows
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select lines.selectFrom(l => new {s = l.sku, c = l.qty * l.price}) as r from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{r: [{c: 3.0, s: tea}, {c: 4.0, s: jam}, {c: null, s: tea}]}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{r: []}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{r: null}]}}}
---
scenario: arrayOf
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select xs.arrayOf() as a, lines.arrayOf(l => l.qty) as b, xs.arrayOf((x, i) => i) as c from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{a: [3, 1, 2, 1], b: [2, 1, 3], c: [0, 1, 2, 3]}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{a: [], b: [], c: []}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{a: null, b: null, c: null}]}}}
---
scenario: maps from lambdas
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select lines.toMap(k => k.sku, v => v.qty) as a, lines.groupBy(k => k.sku, v => v.qty) as b, xs.groupBy(k => k > 1).size() as c from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{a: {jam: 1, tea: 3}, b: {tea: [2, 3], jam: [1]}, c: 2}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{a: {}, b: {}, c: 0}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{a: null, b: null, c: null}]}}}
---
scenario: aggregates skip nulls
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select lines.average(l => l.price) as a, lines.min(l => l.price) as b, lines.maxBy(l => l.price).sku as c, lines.sumOf(l => l.price) as d, lines.mostFrequent(l => l.sku) as e from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{a: 2.75, b: 1.5, c: jam, d: 5.5, e: tea}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{a: null, b: null, c: null, d: null, e: null}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{a: null, b: null, c: null, d: null, e: null}]}}}
---
scenario: set methods on values
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select xs.union({9}) as a, xs.except({1}) as b, xs.intersect({1, 2}) as c, xs.distinctOf().reverse() as d, names.orderBy().sequenceEqual({'a', 'b'}) as e from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{a: [3, 1, 2, 1, 9], b: [3, 2], c: [1, 2, 1], d: [2, 1, 3], e: true}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{a: [9], b: [], c: [], d: [], e: false}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{a: null, b: null, c: null, d: null, e: null}]}}}
---
scenario: take by a property
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select xs.take(n) as a, xs.takeLast(n - 1) as b, xs.take(-1) as c from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{a: [3, 1], b: [1], c: []}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{a: [], b: [], c: []}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{a: null, b: null, c: null}]}}}
---
scenario: a lambda in a filter
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select id from Cart(lines.anyOf(l => l.qty > n));
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{id: a}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}}
- {send: Cart, event: {id: a}}
---
scenario: a lambda in an aggregate
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select sum(lines.sumOf(l => l.qty)) as t from Cart#length(2);
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{t: 6}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{t: 6}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{t: null}]}}}
---
scenario: an aggregate in a lambda
epl: |
  create schema S(k string, x int);
  @name('out') select window(x).where(v => v >= avg(x)) as w from S#length(2);
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{w: [1]}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{w: [5]}]}}}
---
scenario: a lambda on prevwindow
epl: |
  create schema S(k string, x int);
  @name('out') select prevwindow(s).selectFrom(v => v.x) as w from S#length(2) as s;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{w: [1]}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{w: [5, 1]}]}}}
---
scenario: a lambda on a subquery of events
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  create schema S(k string, x int);
  @name('out') select (select * from S#keepall where k = c.id).sumOf(v => v.x) as w from Cart as c;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{w: 1}]}}}
- {send: S, event: {k: a, x: 5}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{w: null}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{w: 6}]}}}
---
scenario: a lambda on a variable
epl: |
  create schema S(k string, x int);
  create variable int[] limits = {1, 3};
  @name('out') select limits.anyOf(v => v = x) as r from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{r: true}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{r: false}]}}}
---
scenario: a lambda in a row pattern
epl: |
  create schema S(k string, x int);
  @name('out') select * from S match_recognize (measures A.sumOf(a => a.x) as t pattern (A+ B) define B as B.x > A.sumOf(a => a.x));
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{t: 1}]}}}
---
scenario: a lambda in a pattern filter
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  create schema S(k string, x int);
  @name('out') select b.x as x from pattern [every a=Cart -> b=S(a.xs.allOf(v => v < x))];
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{x: 5}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}}
- {send: Cart, event: {id: a}}
---
scenario: a lambda on one event
epl: |
  create schema S(k string, x int);
  @name('out') select s.countOf() as n from S as s;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{'n': 1}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{'n': 1}]}}}
---
scenario: a lambda in a merge
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  create window W#keepall as (id string, top int);
  on Cart as c merge W as w where w.id = c.id when not matched then insert select c.id as id, c.xs.max() as top when matched then update set top = c.xs.min();
  @name('out') select irstream * from W;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{id: a, top: 3}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{id: b, top: null}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{id: a, top: null}], remove: [{id: a, top: 3}]}}}
---
scenario: a declared subquery with a parameter
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  create schema S(k string, x int);
  @name('out') expression own {c => (select * from S#keepall as s where s.k = c.id)} select own(c).countOf() as t from Cart as c;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{t: 1}]}}}
- {send: S, event: {k: a, x: 5}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{t: null}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{t: 2}]}}}
---
scenario: a subquery fills an array of events
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  create schema S(k string, x int);
  create schema Pile(items S[]);
  insert into Pile select (select * from S#keepall) as items from Cart;
  @name('out') select items.countOf() as n from Pile;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{'n': 1}]}}}
- {send: S, event: {k: a, x: 5}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{'n': 2}]}}}
---
scenario: a declared expression aggregates
epl: |
  create schema S(k string, x int);
  @name('out') expression mean {s => sum(s.x) / count(*)} select mean(s) as m from S#length(2) as s;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{m: 1.0}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{m: 3.0}]}}}
---
scenario: a declared expression looks back
epl: |
  create schema S(k string, x int);
  @name('out') expression step {s => s.x - prev(1, s.x)} select step(s) as d from S#length(2) as s;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{d: null}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{d: 4}]}}}
---
scenario: 'a declared expression reads its event''s properties bare'
epl: |
  create schema S(k string, x int);
  @name('out') expression twice {s => x * 2} select twice(s) as d from S as s;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{d: 2}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{d: 10}]}}}
---
scenario: 'a declared expression''s column name'
epl: |
  create schema S(k string, x int);
  @name('out') expression one {1} expression two alias for {2} select one, two from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{'one()': 1, two: 2}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{'one()': 1, two: 2}]}}}
---
scenario: a declared expression wins over a property
epl: |
  create schema S(k string, x int);
  @name('out') expression x {7} select x as v from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{v: 7}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{v: 7}]}}}
---
scenario: a declared expression takes values
epl: |
  create schema S(k string, x int);
  @name('out') expression add {(a, b) => a + b} select add(x, 1) as a, add(1.5, add(x, x)) as b from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{a: 2, b: 3.5}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{a: 6, b: 11.5}]}}}
---
scenario: a declared expression takes a star
epl: |
  create schema S(k string, x int);
  create expression big {s => s.x > 2};
  @name('out') select x from S where big(*);
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{x: 5}]}}}
---
scenario: a declared expression in a filter and a pattern
epl: |
  create schema S(k string, x int);
  create expression big {s => s.x > 2};
  @name('out') select b.x as x from pattern [every a=S -> b=S(big(b))];
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{x: 5}]}}}
---
scenario: a declared expression groups and orders
epl: |
  create schema S(k string, x int);
  @name('out') expression odd {s => s.x % 2} select odd(s) as o, count(*) as n from S#length_batch(2) as s group by odd(s) order by odd(s);
observe: [out]
ordered: true
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{o: 1, 'n': 2}]}}}
---
scenario: a declared expression calls another
epl: |
  create schema S(k string, x int);
  create expression base {10};
  create expression above {v => v + base()};
  @name('out') select above(x) as v from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{v: 11}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{v: 15}]}}}
---
scenario: a declared expression gives a row
epl: |
  create schema S(k string, x int);
  @name('out') expression pair {s => new {a = s.k, b = s.x}} select pair(s) as p from S as s;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{p: {a: a, b: 1}}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{p: {a: a, b: 5}}]}}}
---
scenario: an alias holds an aggregate
epl: |
  create schema S(k string, x int);
  create expression total alias for {sum(x)};
  @name('out') select total as t from S having total > 1;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{t: 6}]}}}
---
scenario: fields set in a row count together
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select t.set('day', 31).set('month', 2).format('yyyy-MM-dd') as a, t.withDate(2020, 1, 31).format('yyyy-MM-dd') as b from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{a: '2026-03-31', b: '2020-03-02'}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{a: '2000-03-31', b: '2020-03-02'}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{a: null, b: null}]}}}
---
scenario: week and era
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select t.get('week') as a, t.getWeekyear() as b, t.getEra() as c, t.withMin('week') as d, t.withMax('month').getMonthOfYear() as e from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{a: 5, b: 5, c: 1, d: 1767430923456, e: 11}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{a: 10, b: 10, c: 1, d: 946339200000, e: 11}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{a: null, b: null, c: null, d: null, e: null}]}}}
---
scenario: rounding
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select t.roundHalf('hour') as a, t.roundCeiling('month') as b, t.roundFloor('year') as c, t.roundHalf('month') as d, t.roundCeiling('day') as e from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{a: 1769850000000, b: 1769904000000, c: 1767225600000, d: 1769904000000, e: 1769904000000}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{a: 951782400000, b: 951868800000, c: 946684800000, d: 951868800000, e: 951868800000}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{a: null, b: null, c: null, d: null, e: null}]}}}
---
scenario: a null part is left as it is
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select t.withTime(n, 0, n, 0) as a, t.withDate(2020, n, 1) as b from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{a: 1769824802000, b: 1583053323456}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{a: 951782400000, b: 1577836800000}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{a: null, b: null}]}}}
---
scenario: between with open ends
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select t.between(t, t + 1, false, true) as a, t.between(t + 1, t) as b, t.after(t - 5, 1 msec, 4 msec) as c, t.coincides(t + 3, 5 msec) as d from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{a: false, b: true, c: false, d: true}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{a: false, b: true, c: false, d: true}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{a: null, b: null, c: null, d: null}]}}}
---
scenario: the clock has methods
epl: |
  create schema S(k string, x int);
  @name('out') select current_timestamp.plus(1 day).getDayOfMonth() as a, current_timestamp().format('HH:mm') as b from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{a: 2, b: '00:00'}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{a: 2, b: '00:00'}]}}}
---
scenario: a time method groups
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select t.getYear() as y, count(*) as n from Cart group by t.getYear();
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{'y': 2026, 'n': 1}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{'y': 2000, 'n': 1}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{'y': null, 'n': 1}]}}}
---
scenario: a time method in a filter and on an aggregate
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select max(t).getDayOfWeek() as d from Cart(t.getHourOfDay() < 12);
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{d: 7}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{d: 7}]}}}
- {send: Cart, event: {id: a}}
---
scenario: a time method in a lambda
epl: |
  create schema Line(sku string, qty int, price double);
  create schema Cart(id string, n int, lines Line[], xs int[], names string[], t long);
  @name('out') select xs.selectFrom(v => t.plus(v days).getDayOfMonth()) as d from Cart;
observe: [out]
steps:
- {send: Cart, event: {id: a, 'n': 2, lines: [{sku: tea, qty: 2, price: 1.5}, {sku: jam, qty: 1, price: 4}, {sku: tea, qty: 3}], xs: [3, 1, 2, 1], names: [b, a], t: 1769850123456}, expect: {out: {insert: [{d: [3, 1, 2, 1]}]}}}
- {send: Cart, event: {id: b, 'n': 0, lines: [], xs: [], names: [], t: 951782400000}, expect: {out: {insert: [{d: []}]}}}
- {send: Cart, event: {id: a}, expect: {out: {insert: [{d: null}]}}}
---
scenario: text is cast to a time
epl: |
  create schema S(k string, x int);
  @name('out') select cast('2026-01-31', long, dateformat: 'yyyy-MM-dd').plus(x days).getDayOfYear() as a, cast('2026-01-31T10:00:00Z', date, dateformat: 'iso').getHourOfDay() as b from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{a: 32, b: 10}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{a: 36, b: 10}]}}}
---
scenario: java.time values have methods
epl: |
  create schema S(k string, x int);
  @name('out') select cast('2026-01-31T10:00:00', localdatetime, dateformat: 'iso').plus(1 month).getDayOfMonth() as a, cast('2026-01-31T10:00:00Z', zoneddatetime, dateformat: 'iso').get('month') as b from S;
observe: [out]
steps:
- {send: S, event: {k: a, x: 1}, expect: {out: {insert: [{a: 28, b: 1}]}}}
- {send: S, event: {k: a, x: 5}, expect: {out: {insert: [{a: 28, b: 1}]}}}
---
scenario: during with bounds
epl: |
  create schema A(s long, e long) starttimestamp s endtimestamp e;
  create schema B(s long, e long) starttimestamp s endtimestamp e;
  @name('out') select a.during(b, 10 msec) as p, a.during(b, 0 msec, 50 msec) as q, a.during(b, 0, 10, 0, 50) as r from A as a unidirectional, B#lastevent as b;
observe: [out]
steps:
- {send: B, event: {s: 100, e: 200}}
- {send: A, event: {s: 100, e: 150}, expect: {out: {insert: [{p: false, q: false, r: false}]}}}
- {send: A, event: {s: 105, e: 200}, expect: {out: {insert: [{p: false, q: true, r: true}]}}}
- {send: A, event: {s: 110, e: 190}, expect: {out: {insert: [{p: true, q: true, r: true}]}}}
- {send: A, event: {s: 90, e: 105}, expect: {out: {insert: [{p: false, q: false, r: false}]}}}
- {send: A, event: {s: 200, e: 230}, expect: {out: {insert: [{p: false, q: false, r: false}]}}}
- {send: A, event: {s: 95, e: 205}, expect: {out: {insert: [{p: false, q: false, r: false}]}}}
---
scenario: includes with bounds
epl: |
  create schema A(s long, e long) starttimestamp s endtimestamp e;
  create schema B(s long, e long) starttimestamp s endtimestamp e;
  @name('out') select a.includes(b, 5 msec) as p, b.includes(a, 0 msec, 50 msec) as q, b.includes(a, 0, 10, 0, 50) as r from A as a unidirectional, B#lastevent as b;
observe: [out]
steps:
- {send: B, event: {s: 100, e: 200}}
- {send: A, event: {s: 100, e: 150}, expect: {out: {insert: [{p: false, q: false, r: false}]}}}
- {send: A, event: {s: 105, e: 200}, expect: {out: {insert: [{p: false, q: true, r: true}]}}}
- {send: A, event: {s: 110, e: 190}, expect: {out: {insert: [{p: false, q: true, r: true}]}}}
- {send: A, event: {s: 90, e: 105}, expect: {out: {insert: [{p: false, q: false, r: false}]}}}
- {send: A, event: {s: 200, e: 230}, expect: {out: {insert: [{p: false, q: false, r: false}]}}}
- {send: A, event: {s: 95, e: 205}, expect: {out: {insert: [{p: true, q: false, r: false}]}}}
---
scenario: near ends
epl: |
  create schema A(s long, e long) starttimestamp s endtimestamp e;
  create schema B(s long, e long) starttimestamp s endtimestamp e;
  @name('out') select a.starts(b, 6) as p, a.finishes(b, 11) as q, a.metBy(b, 1) as r, a.meets(b, 5) as s, a.startedBy(b, 6) as t, a.finishedBy(b, 6) as u from A as a unidirectional, B#lastevent as b;
observe: [out]
steps:
- {send: B, event: {s: 100, e: 200}}
- {send: A, event: {s: 100, e: 150}, expect: {out: {insert: [{p: true, q: false, r: false, s: false, t: false, u: false}]}}}
- {send: A, event: {s: 105, e: 200}, expect: {out: {insert: [{p: false, q: true, r: false, s: false, t: false, u: false}]}}}
- {send: A, event: {s: 110, e: 190}, expect: {out: {insert: [{p: false, q: true, r: false, s: false, t: false, u: false}]}}}
- {send: A, event: {s: 90, e: 105}, expect: {out: {insert: [{p: false, q: false, r: false, s: true, t: false, u: false}]}}}
- {send: A, event: {s: 200, e: 230}, expect: {out: {insert: [{p: false, q: false, r: true, s: false, t: false, u: false}]}}}
- {send: A, event: {s: 95, e: 205}, expect: {out: {insert: [{p: false, q: false, r: false, s: false, t: true, u: true}]}}}
---
scenario: overlaps with bounds
epl: |
  create schema A(s long, e long) starttimestamp s endtimestamp e;
  create schema B(s long, e long) starttimestamp s endtimestamp e;
  @name('out') select a.overlaps(b, 5) as p, b.overlappedBy(a, 6, 10) as q, a.coincides(b, 5, 5) as r from A as a unidirectional, B#lastevent as b;
observe: [out]
steps:
- {send: B, event: {s: 100, e: 200}}
- {send: A, event: {s: 100, e: 150}, expect: {out: {insert: [{p: false, q: false, r: false}]}}}
- {send: A, event: {s: 105, e: 200}, expect: {out: {insert: [{p: false, q: false, r: true}]}}}
- {send: A, event: {s: 110, e: 190}, expect: {out: {insert: [{p: false, q: false, r: false}]}}}
- {send: A, event: {s: 90, e: 105}, expect: {out: {insert: [{p: true, q: false, r: false}]}}}
- {send: A, event: {s: 200, e: 230}, expect: {out: {insert: [{p: false, q: false, r: false}]}}}
- {send: A, event: {s: 95, e: 205}, expect: {out: {insert: [{p: false, q: false, r: true}]}}}
---
scenario: a moved interval
epl: |
  create schema A(s long, e long) starttimestamp s endtimestamp e;
  create schema B(s long, e long) starttimestamp s endtimestamp e;
  @name('out') select a.plus(100 msec).after(b) as p, a.s.before(b) as q, a.after(b.s) as r from A as a unidirectional, B#lastevent as b;
observe: [out]
steps:
- {send: B, event: {s: 100, e: 200}}
- {send: A, event: {s: 100, e: 150}, expect: {out: {insert: [{p: false, q: false, r: false}]}}}
- {send: A, event: {s: 105, e: 200}, expect: {out: {insert: [{p: true, q: false, r: true}]}}}
- {send: A, event: {s: 110, e: 190}, expect: {out: {insert: [{p: true, q: false, r: true}]}}}
- {send: A, event: {s: 90, e: 105}, expect: {out: {insert: [{p: false, q: true, r: false}]}}}
- {send: A, event: {s: 200, e: 230}, expect: {out: {insert: [{p: true, q: false, r: true}]}}}
- {send: A, event: {s: 95, e: 205}, expect: {out: {insert: [{p: false, q: true, r: false}]}}}
---
scenario: intervals in a pattern
epl: |
  create schema A(s long, e long) starttimestamp s endtimestamp e;
  create schema B(s long, e long) starttimestamp s endtimestamp e;
  @name('out') select a.s as s from pattern [b=B -> every a=A(a.during(b))];
observe: [out]
steps:
- {send: B, event: {s: 100, e: 200}}
- {send: A, event: {s: 100, e: 150}}
- {send: A, event: {s: 105, e: 200}}
- {send: A, event: {s: 110, e: 190}, expect: {out: {insert: [{s: 110}]}}}
- {send: A, event: {s: 90, e: 105}}
- {send: A, event: {s: 200, e: 230}}
- {send: A, event: {s: 95, e: 205}}
---
scenario: intervals in a subquery
epl: |
  create schema A(s long, e long) starttimestamp s endtimestamp e;
  create schema B(s long, e long) starttimestamp s endtimestamp e;
  @name('out') select exists (select * from B#keepall as b where a.overlaps(b)) as r from A as a;
observe: [out]
steps:
- {send: B, event: {s: 100, e: 200}}
- {send: A, event: {s: 100, e: 150}, expect: {out: {insert: [{r: false}]}}}
- {send: A, event: {s: 105, e: 200}, expect: {out: {insert: [{r: false}]}}}
- {send: A, event: {s: 110, e: 190}, expect: {out: {insert: [{r: false}]}}}
- {send: A, event: {s: 90, e: 105}, expect: {out: {insert: [{r: true}]}}}
- {send: A, event: {s: 200, e: 230}, expect: {out: {insert: [{r: false}]}}}
- {send: A, event: {s: 95, e: 205}, expect: {out: {insert: [{r: false}]}}}
