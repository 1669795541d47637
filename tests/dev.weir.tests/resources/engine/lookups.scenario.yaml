# The rows here were worked out from the definition of a join, not recorded from Esper.
scenario: an inner join drops an event that finds nothing, and a left join keeps it
epl: |
  create schema Sale(id int, customer int);
  @name('inner') select id, name from Sale, sql:db['select name from customers where id = ${customer}'];
  @name('left') select id, name from Sale left outer join sql:db['select name from customers where id = ${customer}'];
  @name('right') select id, name from sql:db['select name from customers where id = ${customer}'] right outer join Sale;
lookups:
- {database: db, with: [1], rows: [{name: Ann}]}
- {database: db, rows: []}
steps:
- send: Sale
  event: {id: 7, customer: 1}
  expect: {inner: {insert: [{id: 7, name: Ann}]}, left: {insert: [{id: 7, name: Ann}]}, right: {insert: [{id: 7, name: Ann}]}}
- send: Sale
  event: {id: 8, customer: 2}
  expect: {left: {insert: [{id: 8, name: null}]}, right: {insert: [{id: 8, name: null}]}}
---
scenario: the on condition picks among the rows
epl: |
  create schema Sale(currency string);
  create schema Rate(currency string, rate double);
  @name('out') select rate from Sale as s
  left outer join sql:db['select * from rates'] @type(Rate) as r on r.currency = s.currency;
lookups:
- {database: db, rows: [{currency: EUR, rate: 1.1}, {currency: GBP, rate: 1.3}]}
steps:
- {send: Sale, event: {currency: GBP}, expect: {out: {insert: [{rate: 1.3}]}}}
- {send: Sale, event: {currency: YEN}, expect: {out: {insert: [{rate: null}]}}}
---
scenario: a look-up reads a join, a variable and an earlier look-up, wherever it is written
epl: |
  create schema A(id int, x int);
  create schema B(id int, y int);
  create variable int year = 2026;
  @name('out') select irstream city, zone
  from sql:db['select city from places where x = ${a.x} and y = ${b.y} and year = ${year}'] as p,
       A#length(1) as a join B#keepall as b on a.id = b.id,
       sql:db['select zone from zones where city = ${p.city}'] as z;
lookups:
- {database: db, sql: places, with: [1, 2, 2026], rows: [{city: Bern}, {city: Oslo}]}
- {database: db, sql: zones, with: [Bern], rows: [{zone: 1}]}
- {database: db, sql: zones, with: [Oslo], rows: [{zone: 2}]}
steps:
- {send: A, event: {id: 1, x: 1}}
- {send: B, event: {id: 2, y: 9}}
- {send: B, event: {id: 1, y: 2}, expect: {out: {insert: [{city: Bern, zone: 1}, {city: Oslo, zone: 2}]}}}
- {send: A, event: {id: 3, x: 1}, expect: {out: {remove: [{city: Bern, zone: 1}, {city: Oslo, zone: 2}]}}}
---
scenario: aggregates run on without a window, and start afresh for each event of a unidirectional stream
epl: |
  create schema Tick();
  @name('running') select count(*) as n from Tick, sql:db['select a from t'];
  @name('each') select count(*) as n from Tick unidirectional, sql:db['select a from t'];
lookups:
- {database: db, rows: [{a: 1}, {a: 2}]}
steps:
- {send: Tick, event: {}, expect: {running: {insert: [{n: 2}]}, each: {insert: [{n: 2}]}}}
- {send: Tick, event: {}, expect: {running: {insert: [{n: 4}]}, each: {insert: [{n: 2}]}}}
---
scenario: a timer polls, and select * gives the items in the order of the text
epl: |
  @name('out') select * from sql:db['select a from t'] as s, pattern [every timer:interval(1 sec)] as p;
lookups:
- {database: db, rows: [{a: 1}]}
steps:
- {time: 2000, expect: {out: {insert: [{s: {a: 1}, p: {}}, {s: {a: 1}, p: {}}]}}}
---
scenario: in a context, grouped over a time window
epl: |
  create schema Sale(shop string, item int);
  create schema Item(kind string, price int);
  create context PerShop partition by shop from Sale;
  @name('out') context PerShop select kind, sum(price) as total
  from Sale#time(1 sec), sql:db['select * from items where shop = ${context.key1} and id = ${item}'] @type(Item)
  group by kind;
lookups:
- {database: db, with: [a, 1], rows: [{kind: food, price: 3}]}
steps:
- {send: Sale, event: {shop: a, item: 1}, expect: {out: {insert: [{kind: food, total: 3}]}}}
- {time: 500}
- {send: Sale, event: {shop: a, item: 1}, expect: {out: {insert: [{kind: food, total: 6}]}}}
- {time: 1000, expect: {out: {insert: [{kind: food, total: 3}]}}}
---
scenario: an answer fits a decimal that is asked for
epl: |
  create schema Sale(amount java.math.BigDecimal);
  @name('out') select band from Sale, sql:db['select band from bands where least <= ${amount}'];
lookups:
- {database: db, with: [7.5], rows: [{band: low}]}
steps:
- {send: Sale, event: {amount: '7.50'}, expect: {out: {insert: [{band: low}]}}}
