scenario: a window after a statistic
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select irstream total from S#length(2)#uni(x)#length(2);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{total: 1.0}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{total: 5.0}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{total: 7.0}], remove: [{total: 1.0}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{total: 9.0}], remove: [{total: 5.0}]}}}
- {time: 5000}
---
scenario: an aggregate over a window after a statistic
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select avg(size) as mean from S#size#length(3);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{mean: 1.0}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{mean: 1.5}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{mean: 2.0}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{mean: 3.0}]}}}
- {time: 5000}
---
scenario: one statistic covers merged groups
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select irstream total, datapoints from S#groupwin(k)#length(1)#merge(k)#uni(x);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{total: 1.0, datapoints: 1}], remove: [{total: 0.0, datapoints: 0}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{total: 5.0, datapoints: 2}], remove: [{total: 1.0, datapoints: 1}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{total: 7.0, datapoints: 2}], remove: [{total: 5.0, datapoints: 2}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{total: 10.0, datapoints: 2}], remove: [{total: 7.0, datapoints: 2}]}}}
- {time: 5000}
---
scenario: a grouped statistic has its keys
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select irstream k, size from S#groupwin(k)#size;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{k: a, size: 1}], remove: [{k: a, size: 0}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{k: b, size: 1}], remove: [{k: b, size: 0}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{k: a, size: 2}], remove: [{k: a, size: 1}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{k: a, size: 3}], remove: [{k: a, size: 2}]}}}
- {time: 5000}
---
scenario: a grouped statistic as a time window empties
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select irstream k, total from S#groupwin(k)#time(2 sec)#uni(x);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{k: a, total: 1.0}], remove: [{k: a, total: 0.0}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{k: b, total: 4.0}], remove: [{k: b, total: 0.0}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{k: a, total: 4.0}], remove: [{k: a, total: 1.0}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{k: a, total: 10.0}], remove: [{k: a, total: 4.0}]}}}
- {time: 5000, expect: {out: {insert: [{k: a, total: 9.0}, {k: b, total: 0.0}, {k: a, total: 0.0}], remove: [{k: a, total: 10.0}, {k: b, total: 4.0}, {k: a, total: 9.0}]}}}
---
scenario: a grouped statistic is summed after merge
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select sum(total) as t from S#groupwin(k)#length(2)#uni(x)#merge(k);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{t: null}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{t: null}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{t: null}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{t: null}]}}}
- {time: 5000}
---
scenario: a statistic in a subquery before any event
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  @name('out') select (select size from S#size) as n, (select total from S#uni(x)) as t from Ping;
observe: [out]
steps:
- {send: Ping, event: {k: a}, expect: {out: {insert: [{'n': null, t: null}]}}}
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{'n': 3, t: 8.0}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000}
---
scenario: a total in a join before any event
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  @name('out') select s.total as t from Ping as p unidirectional, S#uni(x) as s;
observe: [out]
steps:
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{t: 8.0}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000}
---
scenario: a grouped statistic in a join
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  @name('out') select s.total as t from Ping as p unidirectional, S#groupwin(k)#uni(x) as s where s.k = p.k;
observe: [out]
steps:
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{t: 4.0}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000}
---
scenario: a statistic of a batch
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select irstream average, variance from S#time_batch(2 sec)#uni(x);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000, expect: {out: {insert: [{average: 3.5, variance: 4.333333333333333}, {average: .nan, variance: .nan}], remove: [{average: .nan, variance: .nan}, {average: 3.5, variance: 4.333333333333333}]}}}
---
scenario: a snapshot of a statistic
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select slope, YIntercept from S#length(3)#linest(x, y) output snapshot every 2 sec;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000, expect: {out: {insert: [{slope: -2.142857142857144, YIntercept: 13.285714285714292}, {slope: -2.142857142857144, YIntercept: 13.285714285714292}]}}}
---
scenario: a correlation with extra columns
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select correlation, k from S#length(3)#correl(x, y, k);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{correlation: .nan, k: a}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{correlation: 1.0, k: b}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{correlation: 0.3394221166510656, k: a}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{correlation: -0.9078412990032039, k: a}]}}}
- {time: 5000}
---
scenario: a weighted average with every column
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select * from S#length(2)#weighted_avg(y, x, *);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{average: 2.0, k: a, g: p, x: 1, 'y': 2.0}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{average: 2.8, k: b, g: p, x: 4, 'y': 3.0}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{average: 5.142857142857143, k: a, g: q, x: 3, 'y': 8.0}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{average: 3.3333333333333335, k: a, g: p, x: 6, 'y': 1.0}]}}}
- {time: 5000}
---
scenario: a statistic in a partition
epl: |
  create schema S(k string, g string, x int, y double);
  create context C partition by k from S;
  @name('out') context C select context.key1 as k, average from S#uni(x);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{k: a, average: 1.0}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{k: b, average: 4.0}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{k: a, average: 2.0}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{k: a, average: 3.3333333333333335}]}}}
- {time: 5000}
---
scenario: a statistic of a named window
epl: |
  create schema S(k string, g string, x int, y double);
  create window W#time(2 sec) as S;
  insert into W select * from S;
  @name('out') select irstream size from W#size;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{size: 1}], remove: [{size: 0}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{size: 2}], remove: [{size: 1}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{size: 3}], remove: [{size: 2}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{size: 4}], remove: [{size: 3}]}}}
- {time: 5000, expect: {out: {insert: [{size: 2}, {size: 0}], remove: [{size: 4}, {size: 2}]}}}
---
scenario: a statistic of a pattern
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select total from pattern [every a=S -> b=S]#length(2)#uni(b.x - a.x);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{total: 3.0}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{total: 2.0}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{total: 2.0}]}}}
- {time: 5000}
---
scenario: prior of a statistic
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select prior(1, total) as p from S#uni(x);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{p: null}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{p: 1.0}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{p: 5.0}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{p: 8.0}]}}}
- {time: 5000}
---
scenario: having on a statistic
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select stddev from S#uni(y) where datapoints > 1 output last every 2 sec;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000, expect: {out: {insert: [{stddev: 3.1091263510296048}]}}}
---
scenario: a rollup in a trigger
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  create window W#keepall as S;
  insert into W select * from S;
  @name('out') on Ping select w.k as k, w.g as g, sum(x) as t from W as w group by rollup(w.k, w.g);
observe: [out]
steps:
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{k: a, g: p, t: 1}, {k: b, g: p, t: 4}, {k: a, g: q, t: 3}, {k: a, g: null, t: 4}, {k: b, g: null, t: 4}, {k: null, g: null, t: 8}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000}
---
scenario: a local group in a trigger
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  create window W#keepall as S;
  insert into W select * from S;
  @name('out') on Ping select w.k as k, sum(x) as t, sum(x, group_by: ()) as whole from W as w group by w.k;
observe: [out]
steps:
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{k: a, t: 4, whole: 8}, {k: b, t: 4, whole: 8}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000}
---
scenario: a rollup into a table
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  @public create table T(k string primary key, t sum(int));
  into table T select sum(x) as t from S#length(3) group by rollup(k);
  @name('out') select T[k].t as own from Ping;
observe: [out]
steps:
- {send: Ping, event: {k: a}, expect: {out: {insert: [{own: null}]}}}
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{own: 4}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000}
- {query: 'select * from T', rows: [{k: null, t: 13}, {k: a, t: 9}, {k: b, t: 4}]}
---
scenario: a rollup in a subquery
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  @name('out') select (select k, sum(x) as t from S#keepall group by rollup(k)).countOf() as n from Ping;
rejected: true
---
scenario: a rollup in a query
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  @public create window W#keepall as S;
  insert into W select * from S;
  @name('out') select k from Ping;
observe: [out]
steps:
- {send: Ping, event: {k: a}, expect: {out: {insert: [{k: a}]}}}
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{k: a}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000}
- {query: 'select k, g, sum(x) as t from W group by cube(k, g) order by k, g', rows: [{k: null, g: null, t: 14}, {k: null, g: p, t: 11}, {k: null, g: q, t: 3}, {k: a, g: null, t: 10}, {k: a, g: p, t: 7}, {k: a, g: q, t: 3}, {k: b, g: null, t: 4}, {k: b, g: p, t: 4}]}
---
scenario: output every counts events and not levels
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select k, sum(x) as t from S group by rollup(k) output last every 2 events;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{k: a, t: 1}, {k: b, t: 4}, {k: null, t: 5}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{k: a, t: 10}, {k: null, t: 14}]}}}
- {time: 5000}
---
scenario: output after counts events and not levels
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select k, sum(x) as t from S group by rollup(k) output after 2 events;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{k: b, t: 4}, {k: null, t: 5}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{k: a, t: 4}, {k: null, t: 8}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{k: a, t: 10}, {k: null, t: 14}]}}}
- {time: 5000}
---
scenario: a rollup with output first
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select irstream k, sum(x) as t from S#time(2 sec) group by rollup(k) output first every 2 sec;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{k: a, t: 1}, {k: null, t: 1}], remove: [{k: a, t: null}, {k: null, t: null}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{k: b, t: 4}], remove: [{k: b, t: null}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000, expect: {out: {insert: [{k: a, t: 9}, {k: b, t: null}, {k: null, t: 9}], remove: [{k: a, t: 10}, {k: b, t: 4}, {k: null, t: 14}]}}}
---
scenario: a rollup with output all
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select irstream k, sum(x) as t from S#length(2) group by rollup(k) output all every 2 sec;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000, expect: {out: {insert: [{k: a, t: 9}, {k: b, t: null}, {k: null, t: 9}, {k: a, t: 9}, {k: b, t: null}, {k: null, t: 9}], remove: [{k: a, t: null}, {k: b, t: null}, {k: null, t: null}, {k: a, t: 9}, {k: b, t: null}, {k: null, t: 9}]}}}
---
scenario: a cube in a snapshot
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select k, g, count(*) as n, grouping_id(k, g) as level from S#length(3) group by cube(k, g) output snapshot every 2 sec order by k, g;
observe: [out]
ordered: true
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000, expect: {out: {insert: [{k: null, g: null, 'n': 3, level: 3}, {k: null, g: p, 'n': 2, level: 2}, {k: null, g: q, 'n': 1, level: 2}, {k: a, g: null, 'n': 2, level: 1}, {k: a, g: p, 'n': 1, level: 0}, {k: a, g: q, 'n': 1, level: 0}, {k: b, g: null, 'n': 1, level: 1}, {k: b, g: p, 'n': 1, level: 0}, {k: null, g: null, 'n': 3, level: 3}, {k: null, g: p, 'n': 2, level: 2}, {k: null, g: q, 'n': 1, level: 2}, {k: a, g: null, 'n': 2, level: 1}, {k: a, g: p, 'n': 1, level: 0}, {k: a, g: q, 'n': 1, level: 0}, {k: b, g: null, 'n': 1, level: 1}, {k: b, g: p, 'n': 1, level: 0}]}}}
---
scenario: a rollup over a join
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  @name('out') select s.g as g, count(*) as n from S#length(2) as s, Ping#keepall as p where s.k = p.k group by rollup(s.g);
observe: [out]
steps:
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{g: p, 'n': 1}, {g: null, 'n': 1}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{g: q, 'n': 1}, {g: p, 'n': 0}, {g: null, 'n': 1}]}}}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{g: q, 'n': 2}, {g: null, 'n': 2}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{g: p, 'n': 2}, {g: null, 'n': 4}]}}}
- {time: 5000}
---
scenario: a rollup when a partition ends
epl: |
  create schema S(k string, g string, x int, y double);
  create context C start @now end after 2 sec;
  @name('out') context C select k, sum(x) as t from S group by rollup(k) output snapshot when terminated;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000, expect: {out: {insert: [{k: a, t: 10}, {k: b, t: 4}, {k: null, t: 14}]}}}
---
scenario: 'a rollup of a partition''s key'
epl: |
  create schema S(k string, g string, x int, y double);
  create context C partition by k from S;
  @name('out') context C select k, g, sum(x) as t from S group by rollup(k, g);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{k: a, g: p, t: 1}, {k: a, g: null, t: 1}, {k: null, g: null, t: 1}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{k: b, g: p, t: 4}, {k: b, g: null, t: 4}, {k: null, g: null, t: 4}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{k: a, g: q, t: 3}, {k: a, g: null, t: 4}, {k: null, g: null, t: 4}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{k: a, g: p, t: 7}, {k: a, g: null, t: 10}, {k: null, g: null, t: 10}]}}}
- {time: 5000}
---
scenario: a rollup of an expression
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select x % 2 as odd, case when grouping(x % 2) = 1 then 'all' else 'some' end as c, max(y) as m from S group by rollup(x % 2);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{odd: 1, c: some, m: 2.0}, {odd: null, c: all, m: 2.0}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{odd: 0, c: some, m: 3.0}, {odd: null, c: all, m: 3.0}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{odd: 1, c: some, m: 8.0}, {odd: null, c: all, m: 8.0}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{odd: 0, c: some, m: 3.0}, {odd: null, c: all, m: 8.0}]}}}
- {time: 5000}
---
scenario: a rollup beside a plain key
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select k, g, count(*) as n from S#length_batch(4) group by k, rollup(g) having count(*) > 1;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{k: a, g: p, 'n': 2}, {k: a, g: null, 'n': 3}]}}}
- {time: 5000}
---
scenario: grouping sets with a repeated level
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select k, count(*) as n from S group by grouping sets(k, k);
rejected: true
---
scenario: a rollup with access aggregates
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select k, window(x) as w, first(y) as f, maxby(x).g as g from S#length(3) group by rollup(k);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{k: a, w: [1], f: 2.0, g: p}, {k: null, w: [1], f: 2.0, g: p}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{k: b, w: [4], f: 3.0, g: p}, {k: null, w: [1, 4], f: 2.0, g: p}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{k: a, w: [1, 3], f: 2.0, g: q}, {k: null, w: [1, 4, 3], f: 2.0, g: p}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{k: a, w: [3, 6], f: 8.0, g: p}, {k: null, w: [4, 3, 6], f: 3.0, g: p}]}}}
- {time: 5000}
---
scenario: a rollup inserted into a stream
epl: |
  create schema S(k string, g string, x int, y double);
  insert into R select k, sum(x) as t from S group by rollup(k);
  @name('out') select t from R(k is null);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{t: 1}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{t: 5}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{t: 8}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{t: 14}]}}}
- {time: 5000}
---
scenario: a distinct rollup with a limit
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select distinct sum(x) as t from S#length_batch(2) group by rollup(k, g) order by sum(x) desc limit 2;
observe: [out]
ordered: true
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{t: 5}, {t: 4}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{t: 9}]}}}
- {time: 5000}
---
scenario: 'a partition''s key in a total without events'
epl: |
  create schema S(k string, g string, x int, y double);
  create context C partition by k from S;
  @name('out') context C select k, count(*) as n from S#time(2 sec);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{k: a, 'n': 1}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{k: b, 'n': 1}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{k: a, 'n': 2}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{k: a, 'n': 3}]}}}
- {time: 5000, expect: {out: {insert: [{k: a, 'n': 2}, {k: b, 'n': 0}, {k: a, 'n': 0}]}}}
---
scenario: 'a partition''s key in a snapshot'
epl: |
  create schema S(k string, g string, x int, y double);
  create context C partition by k from S;
  @name('out') context C select k, sum(x) as n from S output snapshot every 2 sec;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000, expect: {out: {insert: [{k: a, 'n': 10}, {k: b, 'n': 4}, {k: a, 'n': 10}, {k: b, 'n': 4}]}}}
---
scenario: 'a select without from at a partition''s start'
epl: |
  create schema Ping(k string);
  create context C initiated by Ping as p terminated after 1 sec;
  @name('out') context C select context.p.k as k;
observe: [out]
steps:
- {send: Ping, event: {k: a}, expect: {out: {insert: [{k: a}]}}}
- {time: 1000}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{k: a}]}}}
- {time: 5000}
---
scenario: 'a select without from at a partition''s end'
epl: |
  create schema Ping(k string);
  create context C initiated by Ping as p terminated after 1 sec;
  @name('out') context C select context.p.k as k, current_timestamp as t output when terminated;
observe: [out]
steps:
- {send: Ping, event: {k: a}}
- {time: 1000, expect: {out: {insert: [{k: a, t: 1000}]}}}
- {send: Ping, event: {k: a}}
- {time: 5000, expect: {out: {insert: [{k: a, t: 2000}]}}}
---
scenario: a query without from
epl: |
  create schema Ping(k string);
  @public create variable int v = 4;
  @name('out') select k from Ping;
observe: [out]
steps:
- {send: Ping, event: {k: a}, expect: {out: {insert: [{k: a}]}}}
- {time: 1000}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{k: a}]}}}
- {time: 5000}
- {query: 'select v * 2 as twice', rows: [{twice: 8}]}
---
scenario: an aggregate column is reset
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  create table T(k string primary key, t sum(int), n count(*));
  into table T select sum(x) as t, count(*) as n from S group by k;
  on Ping as p merge T where T.k = p.k when matched then update set t.reset();
  @name('out') select T[k].t as t, T[k].n as n from S;
observe: [out]
steps:
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{t: 1, 'n': 1}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{t: 4, 'n': 1}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{t: 4, 'n': 2}]}}}
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{t: 6, 'n': 3}]}}}
- {time: 5000}
---
scenario: 'a row''s aggregates are reset'
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  create table T(k string primary key, t sum(int), n count(*));
  into table T select sum(x) as t, count(*) as n from S group by k;
  on Ping as p merge T as r where r.k = p.k when matched then update set r.reset();
  @name('out') select T[k].t as t, T[k].n as n from S;
observe: [out]
steps:
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{t: 1, 'n': 1}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{t: 4, 'n': 1}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{t: 4, 'n': 2}]}}}
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{t: 6, 'n': 1}]}}}
- {time: 5000}
---
scenario: keys of a sorted aggregate
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select sorted(x).firstKey() as a, sorted(x).lastKey() as b, sorted(x).floorKey(3) as c, sorted(x).lowerKey(3) as d, sorted(x).ceilingKey(4) as e, sorted(x).higherKey(4) as f, sorted(x).countKeys() as n, sorted(x).containsKey(3) as h from S#length(3);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{a: 1, b: 1, c: 1, d: 1, e: null, f: null, 'n': 1, h: false}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{a: 1, b: 4, c: 1, d: 1, e: 4, f: null, 'n': 2, h: false}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{a: 1, b: 4, c: 3, d: 1, e: 4, f: null, 'n': 3, h: true}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{a: 3, b: 6, c: 3, d: null, e: 4, f: 6, 'n': 3, h: true}]}}}
- {time: 5000}
---
scenario: events of a sorted aggregate
epl: |
  create schema S(k string, g string, x int, y double);
  @name('out') select sorted(k).firstEvent() as a, sorted(k).lastEvents() as b, sorted(k).getEvents('a') as c, sorted(k).higherEvent('a') as d, sorted(k).eventsBetween('a', true, 'b', false) as e from S#length(3);
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{a: {k: a, g: p, x: 1, 'y': 2.0}, b: [{k: a, g: p, x: 1, 'y': 2.0}], c: [{k: a, g: p, x: 1, 'y': 2.0}], d: null, e: [{k: a, g: p, x: 1, 'y': 2.0}]}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{a: {k: a, g: p, x: 1, 'y': 2.0}, b: [{k: b, g: p, x: 4, 'y': 3.0}], c: [{k: a, g: p, x: 1, 'y': 2.0}], d: {k: b, g: p, x: 4, 'y': 3.0}, e: [{k: a, g: p, x: 1, 'y': 2.0}]}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{a: {k: a, g: p, x: 1, 'y': 2.0}, b: [{k: b, g: p, x: 4, 'y': 3.0}], c: [{k: a, g: p, x: 1, 'y': 2.0}, {k: a, g: q, x: 3, 'y': 8.0}], d: {k: b, g: p, x: 4, 'y': 3.0}, e: [{k: a, g: p, x: 1, 'y': 2.0}, {k: a, g: q, x: 3, 'y': 8.0}]}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{a: {k: a, g: q, x: 3, 'y': 8.0}, b: [{k: b, g: p, x: 4, 'y': 3.0}], c: [{k: a, g: q, x: 3, 'y': 8.0}, {k: a, g: p, x: 6, 'y': 1.0}], d: {k: b, g: p, x: 4, 'y': 3.0}, e: [{k: a, g: q, x: 3, 'y': 8.0}, {k: a, g: p, x: 6, 'y': 1.0}]}]}}}
- {time: 5000}
---
scenario: 'a table''s sorted column'
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  create table T(s sorted(x) @type(S));
  into table T select sorted(*) as s from S#length(3);
  @name('out') select T.s.floorEvent(3) as e, T.s.countEvents() as n from Ping;
observe: [out]
steps:
- {send: Ping, event: {k: a}, expect: {out: {insert: [{e: null, 'n': null}]}}}
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{e: {k: a, g: q, x: 3, 'y': 8.0}, 'n': 3}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000}
---
scenario: the last event stands in for a window
epl: |
  create schema S(k string, g string, x int, y double);
  @IterableUnbound @name('out') select k, x from S output snapshot every 2 sec;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000, expect: {out: {insert: [{k: a, x: 6}, {k: a, x: 6}]}}}
---
scenario: a silent delete
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  @name('out') create window W#keepall as S;
  insert into W select * from S;
  @hint('silent_delete') on Ping delete from W;
  @name('out2') select count(*) as n from W;
observe: [out, out2]
steps:
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{k: a, g: p, x: 1, 'y': 2.0}]}, out2: {insert: [{'n': 1}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{k: b, g: p, x: 4, 'y': 3.0}]}, out2: {insert: [{'n': 2}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{k: a, g: q, x: 3, 'y': 8.0}]}, out2: {insert: [{'n': 3}]}}}
- {send: Ping, event: {k: a}, expect: {out2: {insert: [{'n': 0}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{k: a, g: p, x: 6, 'y': 1.0}]}, out2: {insert: [{'n': 1}]}}}
- {time: 5000}
---
scenario: event precedence has no effect by default
epl: |
  create schema Ping(k string);
  insert into D event-precedence(1) select 1 as n from Ping;
  insert into D event-precedence(2) select 2 as n from Ping;
  @name('out') select window(n) as w from D#length(2);
observe: [out]
steps:
- {send: Ping, event: {k: a}, expect: {out: {insert: [{w: [1]}, {w: [1, 2]}]}}}
- {time: 1000}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{w: [2, 1]}, {w: [1, 2]}]}}}
- {time: 5000}
---
scenario: a Java constant is named by its value
epl: |
  create schema Ping(k string);
  @name('out') select Integer.MAX_VALUE, Math.PI from Ping;
observe: [out]
steps:
- {send: Ping, event: {k: a}, expect: {out: {insert: [{'2147483647': 2147483647, '3.141592653589793': 3.141592653589793}]}}}
- {time: 1000}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{'2147483647': 2147483647, '3.141592653589793': 3.141592653589793}]}}}
- {time: 5000}
---
scenario: audit changes no row
epl: |
  create schema S(k string, g string, x int, y double);
  @Audit @name('out') select k, sum(x) as t from S#length(2) group by k;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{k: a, t: 1}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{k: b, t: 4}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{k: a, t: 3}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{k: a, t: 9}, {k: b, t: null}]}}}
- {time: 5000}
---
scenario: audit of some categories changes no row
epl: |
  create schema S(k string, g string, x int, y double);
  create schema Ping(k string);
  @Audit('stream,property') @name('out') select a.x as x from pattern [every a=S -> Ping];
observe: [out]
steps:
- {send: Ping, event: {k: a}}
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}}
- {send: Ping, event: {k: a}, expect: {out: {insert: [{x: 1}, {x: 4}, {x: 3}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}}
- {time: 5000}
---
scenario: a hint reclaims groups
epl: |
  create schema S(k string, g string, x int, y double);
  @Hint('reclaim_group_aged=1,reclaim_group_freq=1') @name('out') select k, count(*) as n from S group by k;
observe: [out]
steps:
- {send: S, event: {k: a, g: p, x: 1, 'y': 2}, expect: {out: {insert: [{k: a, 'n': 1}]}}}
- {send: S, event: {k: b, g: p, x: 4, 'y': 3}, expect: {out: {insert: [{k: b, 'n': 1}]}}}
- {time: 1000}
- {send: S, event: {k: a, g: q, x: 3, 'y': 8}, expect: {out: {insert: [{k: a, 'n': 2}]}}}
- {send: S, event: {k: a, g: p, x: 6, 'y': 1}, expect: {out: {insert: [{k: a, 'n': 3}]}}}
- {time: 5000}
- {send: S, event: {k: b}, expect: {out: {insert: [{k: b, 'n': 1}]}}}
- {send: S, event: {k: a}, expect: {out: {insert: [{k: a, 'n': 1}]}}}
