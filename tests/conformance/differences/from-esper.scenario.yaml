# Weir's rows, worked out from the definitions. Esper gives others, or fails: see docs/differences-from-esper.md.
scenario: an or in the filter of a partition delivers an event once
epl: |
  create schema A(id int, k string, v double);
  create context Cx partition by k from A(id = 1 or v > 0) terminated after 2 sec;
  @name('out') context Cx select count(*) as c from A;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a, v: 1}, expect: {out: {insert: [{c: 1}]}}}
- {send: A, event: {id: 1, k: a, v: 1}, expect: {out: {insert: [{c: 2}]}}}
---
scenario: a subquery does not count a row whose where is null
epl: |
  create schema A(id int, k string);
  create schema B(id int, k string);
  @name('out') select (select count(*) from B#keepall b where b.k != a.k) as c, exists (select * from B#keepall b where b.k != a.k) as e, a.id = any (select id from B#keepall b where b.k != a.k) as i from A a;
observe: [out]
steps:
- {send: B, event: {id: 1}}
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{c: 0, e: false, i: false}]}}}
---
scenario: an outer join checks its condition against a unique window
epl: |
  create schema A(id int, k string);
  create schema B(id int, k string);
  @name('out') select b.id as b from A a unidirectional left outer join B#unique(k) b on a.k = b.k and a.id = b.id;
observe: [out]
steps:
- {send: B, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: a}, expect: {out: {insert: [{b: null}]}}}
---
scenario: a three-way outer join has no row without its required stream
epl: |
  create schema A(id int, k string);
  create schema B(id int, k string);
  create schema C(id int, k string);
  @name('out') select a.id as a from A#keepall a left outer join B#keepall b on a.k = b.k right outer join C#keepall c on c.id = b.id;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
---
scenario: a null key matches nothing in a unidirectional join
epl: |
  create schema A(id int, k string);
  create schema B(id int, k string);
  @name('out') select b.id as b from A a unidirectional inner join B#keepall b on a.k = b.k;
observe: [out]
steps:
- {send: B, event: {id: 1}}
- {send: A, event: {id: 2}}
---
scenario: a snapshot has no row for an event that fails having
epl: |
  create schema A(id int);
  @name('out') select id from A#keepall having id > 1 output snapshot every 2 events;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{id: 2}]}}}
---
scenario: an event that a first window refuses does not leave
epl: |
  create schema A(id int, k string);
  @name('out') select irstream id from A#length(1)#firstunique(k);
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 2, k: a}, expect: {out: {remove: [{id: 1}]}}}
---
scenario: unique replaces an event when it is stacked with firsttime
epl: |
  create schema A(id int, k string);
  @name('out') select irstream id from A#unique(k)#firsttime(2 sec);
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 2, k: a}, expect: {out: {insert: [{id: 2}], remove: [{id: 1}]}}}
---
scenario: an event that was never released does not leave a stacked batch
epl: |
  create schema A(id int, n long);
  @name('out') select irstream id from A#ext_timed_batch(n, 1 sec)#lastevent;
observe: [out]
steps:
- {send: A, event: {id: 1, 'n': 0}}
- {send: A, event: {id: 2, 'n': 500}}
---
scenario: output after first counts the events that it withheld
epl: |
  create schema A(id int);
  @name('out') select id, sum(id) as s from A#keepall output after 1 sec first every 2 sec;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {time: 2000}
- {send: A, event: {id: 2}, expect: {out: {insert: [{id: 2, s: 3}]}}}
---
scenario: an aggregate of expr_batch covers the present batch
epl: |
  create schema A(id int);
  @name('out') select id from A#expr_batch(sum(id) > 3, false);
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{id: 1}, {id: 1}]}}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{id: 2}]}}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{id: 2}]}}}
- {send: A, event: {id: 1}}
---
scenario: rank replaces an event whose sort key is null
epl: |
  create schema A(id int, k string, v double);
  @name('out') select irstream id from A#time(3 sec)#rank(k, 2, v);
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 2, k: a, v: 4}, expect: {out: {insert: [{id: 2}], remove: [{id: 1}]}}}
---
scenario: until a timer does not report the events of an earlier period again
epl: |
  create schema A(id int);
  @name('out') select a[0].id as first_id from pattern [every (a=A until timer:interval(1 sec))];
observe: [out]
steps:
- {time: 1000, expect: {out: {insert: [{first_id: null}]}}}
- {send: A, event: {id: 1}}
- {time: 2000, expect: {out: {insert: [{first_id: 1}]}}}
- {time: 3000, expect: {out: {insert: [{first_id: null}]}}}
---
scenario: a match that completes late still waits for its interval
epl: |
  create schema A(id int);
  @name('out') select * from A match_recognize (measures X.id as x pattern (X Y) interval 2 sec define X as X.id = 1);
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {time: 1500}
- {send: A, event: {id: 2}}
- {time: 2000, expect: {out: {insert: [{x: 1}]}}}
---
scenario: or terminated waits while any alternative goes on
epl: |
  create schema A(id int);
  @name('out') select * from A match_recognize (measures count(Z.id) as z pattern (X (Y | Z)*) interval 9 sec or terminated define X as X.id = 1, Y as Y.id = 2, Z as Z.id = 3);
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 3}}
- {send: A, event: {id: 4}, expect: {out: {insert: [{z: 1}]}}}
---
scenario: or terminated reports a match whose repeated group cannot begin
epl: |
  create schema A(id int);
  @name('out') select * from A match_recognize (measures X.id as x pattern (X (Y Z)*) interval 9 sec or terminated define X as X.id = 1, Y as Y.id = 2);
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 3}, expect: {out: {insert: [{x: 1}]}}}
---
scenario: a removal out of turn does not match an event twice
epl: |
  create schema A(id int, k string);
  @name('out') select * from A#unique(k) match_recognize (measures X.id as x, Y.id as y pattern (X Y));
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{x: 1, 'y': 2}]}}}
- {send: A, event: {id: 3, k: b}}
---
scenario: prev finds nothing once the window has none of the partition
epl: |
  create schema A(id int, k string);
  @name('out') select * from A#time(1 sec) match_recognize (partition by k measures X.id as x pattern (X) define X as X.id > prev(X.id));
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {time: 2000}
- {send: A, event: {id: 2, k: a}}
---
scenario: a trigger does not find a row that left a named window as it entered
epl: |
  create schema A(id int);
  create schema B(id int);
  create window W#sort(1, id) as A;
  insert into W select * from A;
  @name('out') on B b select w.id as id from W w where w.id = b.id;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {send: B, event: {id: 2}}
---
scenario: a row that is deleted before its batch is released does not leave
epl: |
  create schema A(id int, n long);
  create schema B(id int, n long);
  @name('out') create window W#ext_timed_batch(n, 1 sec) as A;
  insert into W select * from A;
  on B delete from W;
observe: [out]
steps:
- {send: A, event: {'n': 0}}
- {send: B, event: {id: 1}}
---
scenario: a query finds rows by an int that a trigger compares with a double
epl: |
  create schema A(id int, v double);
  create schema B(id int, v double);
  create window W#keepall as A;
  insert into W select * from A;
  @name('out') on B b select w.id as id from W w where b.v = w.id;
observe: [out]
steps:
- {send: A, event: {id: 2}}
- {query: 'select id from W where id in (1, 2)', rows: [{id: 2}]}
---
scenario: countever in a table ignores what leaves
epl: |
  create schema A(id int);
  create schema B(id int);
  create table Tb(c countever(*));
  into table Tb select countever(*) as c from A#length(1);
  @name('out') select Tb.c as c from B;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {send: B, event: {id: 3}, expect: {out: {insert: [{c: 2}]}}}
---
scenario: a count in a table stays at zero after its row was deleted
epl: |
  create schema A(id int);
  create schema B(id int);
  create schema C(id int);
  create table Tb(c count(*));
  into table Tb select count(*) as c from A#time(1 sec);
  on C delete from Tb;
  @name('out') select Tb.c as c from B;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: C, event: {id: 2}}
- {time: 1000}
- {send: B, event: {id: 3}, expect: {out: {insert: [{c: 0}]}}}
---
scenario: a dynamic property looks into a map that an object holds
epl: |
  create schema Box(content Object);
  @name('out') select content.size? as size from Box;
observe: [out]
steps:
- {send: Box, event: {content: {size: 1}}, expect: {out: {insert: [{size: 1}]}}}
---
scenario: groups that expire together leave in the order in which they were last filled
epl: |
  create schema A(id int, k string);
  @name('out') select sum(id) as s from A#groupwin(k)#time(1 sec);
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{s: 1}]}}}
- {time: 1000, expect: {out: {insert: [{s: null}]}}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{s: 2}]}}}
- {send: A, event: {id: 4, k: a}, expect: {out: {insert: [{s: 6}]}}}
- {time: 2000, expect: {out: {insert: [{s: 4}, {s: null}]}}}
---
scenario: attempts that one event completes match oldest first
epl: |
  create schema A(id int);
  create schema B(id int);
  @name('out') select sum(a.id) as s from pattern [every a=A -> B(id > a.id)];
observe: [out]
steps:
- {send: A, event: {id: 2}}
- {send: A, event: {id: 1}}
- {send: B, event: {id: 3}, expect: {out: {insert: [{s: 2}, {s: 3}]}}}
---
scenario: a window follows a variable within the clock step that sets it
epl: |
  create schema A(id int);
  create variable int most = 2;
  on pattern [timer:interval(1 sec)] set most = 1;
  @name('out') select rstream id from A#expr(current_count <= most);
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {time: 1000, expect: {out: {insert: [{id: 1}]}}}
---
scenario: a query does not find a row that was deleted from a released batch
epl: |
  create schema A(id int);
  create schema B(id int);
  create window W#length_batch(2) as A;
  insert into W select * from A;
  @name('out') on B b delete from W w where w.id > b.id;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}}
- {send: B, event: {id: 1}, expect: {out: {insert: [{id: 2}]}}}
- {query: 'delete from W where id > 1'}
---
scenario: having and order by compile without aggregates
epl: |
  create schema A(id int);
  @name('out') select id from A#length_batch(2) having id > 1 order by id;
observe: [out]
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 2}, expect: {out: {insert: [{id: 2}]}}}
---
scenario: output first when compiles with group by
epl: |
  create schema A(k string);
  @name('out') select k, count(*) as c from A group by k output first when count_insert >= 2;
observe: [out]
steps:
- {send: A, event: {k: a}}
- {send: A, event: {k: a}, expect: {out: {insert: [{k: a, c: 2}]}}}
---
scenario: an inner join after an outer one compiles
epl: |
  create schema A(id int, k string);
  create schema B(id int, k string);
  create schema C(id int, k string);
  @name('out') select a.id as a, b.id as b, c.id as c from A#keepall a left outer join B#keepall b on a.k = b.k inner join C#keepall c on b.k = c.k;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: B, event: {id: 2, k: a}}
- {send: C, event: {id: 3, k: a}, expect: {out: {insert: [{a: 1, b: 2, c: 3}]}}}
---
scenario: an ever aggregate of an emptied group goes when another group loses an event
epl: |
  create schema A(id int, k string);
  @name('out') select k, maxever(id) as m from A#time(1 sec) group by k output all every 2 sec;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {time: 500}
- {send: A, event: {id: 2, k: b}}
- {time: 2000, expect: {out: {insert: [{k: a, m: null}, {k: b, m: 2}]}}}
---
scenario: a where may compare a property with a wider constant
epl: |
  create schema A(id int);
  @name('out') select id from A where id = 3L;
observe: [out]
steps:
- {send: A, event: {id: 3}, expect: {out: {insert: [{id: 3}]}}}
---
scenario: a date method keeps the fraction of a unit
epl: |
  create schema A(n long);
  @name('out') select n.plus(1.5 hours) as later from A;
observe: [out]
steps:
- {send: A, event: {'n': 0}, expect: {out: {insert: [{later: 5400000}]}}}
---
scenario: a statement with a filter gets an event in its turn
epl: |
  create schema A(id int);
  create table Tb(c count(*));
  into table Tb select count(*) as c from A;
  @name('out') select Tb.c as c from A(id > 0);
observe: [out]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{c: 1}]}}}
---
scenario: a total's subquery is correlated with the event at hand
epl: |
  create schema A(id int);
  create schema B(id int);
  @name('out') select count(*) as c, exists (select * from B#keepall b where b.id = a.id + 1) as e from A a;
observe: [out]
steps:
- {send: B, event: {id: 2}}
- {send: A, event: {id: 1}, expect: {out: {insert: [{c: 1, e: true}]}}}
---
scenario: a period that reaches past the end of time never ends
epl: |
  create schema A(id int, n long);
  @name('out') select rstream id from A#time(9223372036854775807 msec);
  @name('own') select rstream id from A#ext_timed(n, 9223372036854775807 msec);
observe: [out, own]
steps:
- {time: 1000}
- {send: A, event: {id: 1, 'n': -5}}
- {time: 2000}
- {send: A, event: {id: 2, 'n': -4}}
---
scenario: output last keeps the rows that follow one which having refuses
epl: |
  create schema A(id int, k string);
  @name('out') select k, id, sum(id) as s from A#length_batch(2) group by k having sum(id) > 3 output last every 1 sec;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 5, k: b}}
- {time: 1000, expect: {out: {insert: [{k: b, id: 5, s: 5}]}}}
---
scenario: an offset passes over a lone row
epl: |
  create schema A(id int);
  @name('out') select sum(id) as s from A order by s limit 1 offset 1;
observe: [out]
steps:
- {send: A, event: {id: 1}}
---
scenario: the aggregate of a named expr window forgets rows that are deleted together
epl: |
  create schema A(id int);
  create schema B(id int);
  create window W#expr(sum(id) < 8) as A;
  insert into W select * from A;
  on B delete from W;
observe: []
steps:
- {send: A, event: {id: 1}}
- {send: A, event: {id: 4}}
- {send: B, event: {id: 0}}
- {send: A, event: {id: 5}}
- {query: 'select id from W', rows: [{id: 5}]}
---
scenario: a snapshot does not show the rows that time_accum has just let go
epl: |
  create schema A(id int);
  @name('out') select id from A#time_accum(1 sec) output snapshot every 1 events;
observe: [out]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{id: 1}]}}}
- {time: 1000}
---
scenario: prev in a snapshot reads each row's own group
epl: |
  create schema A(id int, k string);
  @name('out') select id, prevtail(id) as oldest from A#groupwin(k)#length(2) output snapshot every 2 events;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{id: 1, oldest: 1}, {id: 2, oldest: 2}]}}}
---
scenario: minby without a window is minbyever after a null key too
epl: |
  create schema A(id int, n int);
  @name('out') select minby(n).id as id from A;
observe: [out]
steps:
- {send: A, event: {id: 1}, expect: {out: {insert: [{id: 1}]}}}
- {send: A, event: {id: 2, 'n': 5}, expect: {out: {insert: [{id: 2}]}}}
