scenario: a table without keys is merged
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create table T(n int, total double);
  on Trade t merge T when not matched then insert select 1 as n, t.price as total when matched then update set n = n + 1, total = total + t.price;
  @name('out') select T.n as n, T as whole from Probe;
observe: [out]
steps:
- {send: Probe, event: {name: b}, expect: {out: {insert: [{'n': null, whole: {}}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{'n': null, whole: {}}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{'n': null, whole: {}}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{'n': null, whole: {}}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{'n': null, whole: {}}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {query: 'select * from T', rows: [{'n': 2, total: 20.0}]}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{'n': 3, whole: {'n': 3, total: 40.0}}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{'n': 4, whole: {'n': 4, total: 60.0}}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{'n': 5, whole: {'n': 5, total: 80.0}}]}}}
- {query: 'select * from T', rows: [{'n': 5, total: 80.0}]}
---
scenario: a table of totals before any event
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create table T(n count(*), total sum(int));
  into table T select count(*) as n, sum(qty) as total from Trade(qty > 100);
  @name('out') select T.n as n, T.total as total from Probe;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{'n': null, total: null}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{'n': null, total: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{'n': null, total: null}]}}}
- {query: 'select * from T', rows: []}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{'n': null, total: null}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{'n': null, total: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{'n': null, total: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {query: 'select * from T', rows: []}
---
scenario: a row stays when its window empties
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(symbol string primary key, n count(*), mean avg(double));
  @name('out') into table T select count(*) as n, avg(price) as mean from Trade#length(1) group by symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{'n': 1, mean: 11.0}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{'n': 1, mean: 9.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{'n': 1, mean: 9.5}, {'n': 0, mean: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'n': 1, mean: 11.0}, {'n': 0, mean: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 1, mean: 10.0}, {'n': 0, mean: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{'n': 1, mean: 20.0}, {'n': 0, mean: null}]}}}
- {query: 'select * from T', rows: [{symbol: SAP, 'n': 0, mean: null}, {symbol: ACME, 'n': 0, mean: null}, {symbol: IBM, 'n': 1, mean: 20.0}]}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{'n': 1, mean: 9.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{'n': 1, mean: 9.5}, {'n': 0, mean: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{'n': 1, mean: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{'n': 1, mean: 9.5}, {'n': 0, mean: null}]}}}
- {query: 'select * from T', rows: [{symbol: SAP, 'n': 0, mean: null}, {symbol: ACME, 'n': 0, mean: null}, {symbol: IBM, 'n': 1, mean: 9.5}]}
---
scenario: a deleted row starts again
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create table T(symbol string primary key, total sum(int));
  @name('out') into table T select symbol, sum(qty) as total from Trade group by symbol;
  on Quote q delete from T where T.symbol = q.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: SAP, total: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, total: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, total: 15}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, total: 16}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, total: 1}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {query: 'select * from T', rows: [{symbol: SAP, total: 5}]}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: ACME, total: 5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, total: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, total: 10}]}}}
- {query: 'select * from T', rows: [{symbol: SAP, total: 10}, {symbol: ACME, total: 1}]}
---
scenario: two streams add to one column
epl: |
  create schema Stock(sku string, units int);
  create schema Sale(sku string, units int);
  create table T(sku string primary key, total sum(int));
  into table T select sum(units) as total from Stock group by sku;
  @name('out') into table T select sum(-units) as total from Sale group by sku;
observe: [out]
steps:
- {send: Sale, event: {sku: b, units: 2}, expect: {out: {insert: [{total: -2}]}}}
- {send: Sale, event: {sku: a, units: 2}, expect: {out: {insert: [{total: -2}]}}}
- {send: Sale, event: {sku: a, units: 2}, expect: {out: {insert: [{total: -4}]}}}
- {send: Sale, event: {sku: a, units: 5}, expect: {out: {insert: [{total: -9}]}}}
- {send: Stock, event: {sku: c, units: 1}}
- {send: Sale, event: {sku: b, units: 2}, expect: {out: {insert: [{total: -4}]}}}
- {send: Sale, event: {sku: c, units: 2}, expect: {out: {insert: [{total: -1}]}}}
- {query: 'select * from T', rows: [{sku: a, total: -9}, {sku: b, total: -4}, {sku: c, total: -1}]}
- {send: Sale, event: {sku: c, units: 2}, expect: {out: {insert: [{total: -3}]}}}
- {send: Stock, event: {sku: c, units: 1}}
- {send: Sale, event: {sku: a, units: 1}, expect: {out: {insert: [{total: -10}]}}}
- {send: Sale, event: {sku: c, units: 5}, expect: {out: {insert: [{total: -7}]}}}
- {send: Stock, event: {sku: a, units: 5}}
- {send: Stock, event: {sku: b, units: 5}}
- {query: 'select * from T', rows: [{sku: a, total: -5}, {sku: b, total: 1}, {sku: c, total: -7}]}
---
scenario: filtered and distinct columns
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(big sum(int, boolean), kinds count(distinct string), sd stddev(double));
  @name('out') into table T select sum(qty, qty > 2) as big, count(distinct symbol) as kinds, stddev(price) as sd from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{big: null, kinds: 1, sd: null}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{big: 10, kinds: 2, sd: 0.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{big: 20, kinds: 2, sd: 6.06217782649107}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{big: 20, kinds: 2, sd: 4.956056900399752}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{big: 30, kinds: 2, sd: 4.295346318982906}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{big: 30, kinds: 3, sd: 3.843826218756514}]}}}
- {query: 'select * from T', rows: [{big: 30, kinds: 3, sd: 3.843826218756514}]}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{big: 35, kinds: 3, sd: 3.5101892500873184}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{big: 40, kinds: 3, sd: 3.3885310766086914}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{big: 40, kinds: 3, sd: 3.3113860810509212}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{big: 45, kinds: 3, sd: 4.0072850327039795}]}}}
- {query: 'select * from T', rows: [{big: 45, kinds: 3, sd: 4.0072850327039795}]}
---
scenario: sorted and best-ever columns without a star
epl: |
  create schema Score(player string, points int);
  create schema Probe(name string);
  create table T(board sorted(points desc) @type(Score), best maxbyever(points) @type(Score));
  into table T select sorted() as board, maxbyever() as best from Score#length(3);
  @name('out') select T.board as board, T.best as best, T.board.maxBy() as top from Probe;
observe: [out]
steps:
- {send: Probe, event: {name: a}, expect: {out: {insert: [{board: null, best: null, top: null}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{board: null, best: null, top: null}]}}}
- {send: Score, event: {player: di, points: 9}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{board: [{player: di, points: 9}], best: {player: di, points: 9}, top: {player: di, points: 9}}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{board: [{player: di, points: 9}], best: {player: di, points: 9}, top: {player: di, points: 9}}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{board: [{player: di, points: 9}], best: {player: di, points: 9}, top: {player: di, points: 9}}]}}}
- {send: Score, event: {player: bob, points: 1}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{board: [{player: di, points: 9}, {player: bob, points: 1}], best: {player: di, points: 9}, top: {player: bob, points: 1}}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{board: [{player: di, points: 9}, {player: bob, points: 1}], best: {player: di, points: 9}, top: {player: bob, points: 1}}]}}}
- {send: Score, event: {player: di, points: 5}}
- {send: Score, event: {player: di, points: 1}}
- {send: Score, event: {player: cy, points: 7}}
- {send: Score, event: {player: ann, points: 1}}
---
scenario: methods of a window column
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create table T(held window(*) @type(Trade));
  into table T select window(*) as held from Trade#length(3);
  @name('out') select T.held.first(qty) as a, T.held.last(*) as b, T.held.window(symbol) as c, T.held.countEvents() as d from Probe;
observe: [out]
steps:
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: null, b: null, c: null, d: null}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: null, b: null, c: null, d: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 5, b: {symbol: IBM, price: 11.0, qty: 5}, c: [IBM, IBM, IBM], d: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 2, b: {symbol: IBM, price: 9.5, qty: 10}, c: [IBM, IBM, IBM], d: 3}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{a: 2, b: {symbol: IBM, price: 9.5, qty: 10}, c: [IBM, IBM, IBM], d: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 5, b: {symbol: IBM, price: 9.5, qty: 5}, c: [IBM, IBM, IBM], d: 3}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{a: 5, b: {symbol: IBM, price: 9.5, qty: 5}, c: [IBM, IBM, IBM], d: 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
---
scenario: a key read through the table
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create table T(symbol string primary key, n count(*));
  into table T select count(*) as n from Trade group by symbol;
  @name('out') select T[symbol].symbol as s, T[symbol] is null as missing from Quote;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{s: SAP, missing: false}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{s: null, missing: true}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{s: SAP, missing: false}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{s: SAP, missing: false}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{s: ACME, missing: false}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{s: SAP, missing: false}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{s: IBM, missing: false}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{s: ACME, missing: false}]}}}
---
scenario: a key from an expression and a null key
epl: |
  create schema Reading(sensor string, temp int);
  create table T(k string primary key, n count(*));
  @name('out') into table T select count(*) as n from Reading group by sensor || '!';
observe: [out]
steps:
- {send: Reading, event: {sensor: null, temp: null}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Reading, event: {sensor: null, temp: 30}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Reading, event: {sensor: null, temp: 20}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Reading, event: {sensor: null, temp: 15}, expect: {out: {insert: [{'n': 4}]}}}
- {query: 'select * from T', rows: [{k: null, 'n': 4}, {k: 'a!', 'n': 2}]}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Reading, event: {sensor: b, temp: null}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Reading, event: {sensor: b, temp: 5}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Reading, event: {sensor: b, temp: 30}, expect: {out: {insert: [{'n': 3}]}}}
- {query: 'select * from T', rows: [{k: null, 'n': 4}, {k: 'a!', 'n': 3}, {k: 'b!', 'n': 3}]}
---
scenario: into table with an output clause
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(symbol string primary key, total sum(int));
  @name('out') into table T select symbol, sum(qty) as total from Trade group by symbol output last every 3 events;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, total: 2}, {symbol: SAP, total: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: ACME, total: 10}, {symbol: IBM, total: 12}]}}}
- {query: 'select * from T', rows: [{symbol: SAP, total: 1}, {symbol: ACME, total: 10}, {symbol: IBM, total: 12}]}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: ACME, total: 13}, {symbol: IBM, total: 13}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {query: 'select * from T', rows: [{symbol: SAP, total: 2}, {symbol: ACME, total: 13}, {symbol: IBM, total: 13}]}
---
scenario: into table with a snapshot
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(symbol string primary key, total sum(int));
  @name('out') into table T select symbol, sum(qty) as total from Trade group by symbol output snapshot every 3 events;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: SAP, total: 5}, {symbol: IBM, total: 5}, {symbol: ACME, total: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: SAP, total: 5}, {symbol: IBM, total: 5}, {symbol: ACME, total: 19}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, total: 15}, {symbol: IBM, total: 15}, {symbol: ACME, total: 21}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
---
scenario: into table from a join
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create table T(symbol string primary key, n count(*));
  @name('out') into table T select count(*) as n from Trade#length(2) t, Quote#length(2) q where t.symbol = q.symbol group by t.symbol;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{'n': 4}]}}}
- {query: 'select * from T', rows: [{symbol: IBM, 'n': 4}]}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{'n': 4}]}}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{'n': 0}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {insert: [{'n': 0}]}}}
- {query: 'select * from T', rows: [{symbol: ACME, 'n': 0}, {symbol: IBM, 'n': 0}]}
---
scenario: into table from a named window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create window W#length(2) as Trade;
  insert into W select * from Trade;
  create table T(total sum(int));
  @name('out') into table T select sum(qty) as total from W;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{total: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{total: 12}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{total: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{total: 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{total: 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{total: 3}]}}}
- {query: 'select * from T', rows: [{total: 3}]}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{total: 12}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{total: 12}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{total: 7}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{total: 7}]}}}
- {query: 'select * from T', rows: [{total: 7}]}
---
scenario: into table and insert into together
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(total sum(int));
  into table T insert into V select sum(qty) as total from Trade;
  @name('out') select total, T.total as stored from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{total: 2, stored: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{total: 4, stored: 4}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}, expect: {out: {insert: [{total: 9, stored: 9}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{total: 19, stored: 19}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{total: 29, stored: 29}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{total: 34, stored: 34}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{total: 35, stored: 35}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{total: 40, stored: 40}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{total: 45, stored: 45}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{total: 55, stored: 55}]}}}
---
scenario: the same event writes and then reads
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(symbol string primary key, n count(*));
  into table T select count(*) as n from Trade group by symbol;
  @name('out') select T[symbol].n as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {out: {insert: [{'n': 4}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'n': 4}]}}}
---
scenario: an update changes a key
epl: |
  create schema Probe(name string);
  create table T(sku string primary key, units int);
  @name('out') on Probe update T set sku = sku || '!';
observe: [out]
steps:
- {query: 'insert into T values (''a'', 1)', rows: []}
- {send: Probe, event: {name: p}, expect: {out: {insert: [{sku: 'a!', units: 1}], remove: [{sku: a, units: 1}]}}}
- {query: 'select * from T', rows: [{sku: 'a!', units: 1}]}
---
scenario: a total over a join with a table
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create table T(symbol string primary key, total sum(int));
  into table T select sum(qty) as total from Trade group by symbol;
  @name('a') select sum(total) as s from Probe, T;
  @name('b') select sum(total) as s from Probe unidirectional, T;
observe: [a, b]
steps:
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Probe, event: {name: b}, expect: {a: {insert: [{s: 5}]}, b: {insert: [{s: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Probe, event: {name: b}, expect: {a: {insert: [{s: 15}]}, b: {insert: [{s: 15}]}}}
- {send: Probe, event: {name: a}, expect: {a: {insert: [{s: 15}]}, b: {insert: [{s: 15}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Probe, event: {name: b}, expect: {a: {insert: [{s: 35}]}, b: {insert: [{s: 35}]}}}
- {send: Probe, event: {name: b}, expect: {a: {insert: [{s: 35}]}, b: {insert: [{s: 35}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Probe, event: {name: a}, expect: {a: {insert: [{s: 45}]}, b: {insert: [{s: 45}]}}}
- {send: Probe, event: {name: a}, expect: {a: {insert: [{s: 45}]}, b: {insert: [{s: 45}]}}}
---
scenario: a windowed stream joins a table
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create table T(symbol string primary key, total sum(int));
  into table T select sum(qty) as total from Trade group by symbol;
  @name('out') select irstream q.bid as b, t.total as total from Quote#length(1) q, T t where q.symbol = t.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{b: 9.5, total: 6}], remove: [{b: 11.0, total: 15}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {remove: [{b: 9.5, total: 6}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {out: {insert: [{b: 15.0, total: 25}]}}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}, expect: {out: {remove: [{b: 15.0, total: 25}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
---
scenario: a table alone in from
epl: |
  create schema Trade(symbol string, price double, qty int);
  create table T(symbol string primary key, total sum(int));
  into table T select sum(qty) as total from Trade group by symbol;
  @name('out') select * from T;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
---
scenario: a table in a pattern's filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create table T(symbol string primary key, top maxever(double));
  into table T select maxever(price) as top from Trade group by symbol;
  @name('out') select q.bid as b from pattern [every q=Quote(bid < T[symbol].top)];
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}, expect: {out: {insert: [{b: 9.5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{b: 9.5}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}, expect: {out: {insert: [{b: 10.0}]}}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{b: 15.0}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
- {send: Quote, event: {symbol: ACME, bid: 15.0}, expect: {out: {insert: [{b: 15.0}]}}}
---
scenario: a table in a context
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create context C partition by symbol from Trade, symbol from Quote;
  context C create table T(total sum(int));
  context C into table T select sum(qty) as total from Trade;
  @name('out') context C select symbol, T.total as total from Quote;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {send: Quote, event: {symbol: SAP, bid: 10.0}, expect: {out: {insert: [{symbol: SAP, total: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}, expect: {out: {insert: [{symbol: ACME, total: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{symbol: IBM, total: 5}]}}}
- {query: 'select * from T', rows: [{total: 15}, {total: 5}, {total: 1}]}
- {send: Quote, event: {symbol: SAP, bid: 11.0}, expect: {out: {insert: [{symbol: SAP, total: 15}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{symbol: IBM, total: 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {query: 'select * from T', rows: [{total: 36}, {total: 5}, {total: 3}]}
---
scenario: a split fills a table
epl: |
  create schema Purchase(id int, customer string, amount double);
  create table T(id int primary key, amount double);
  @name('out') on Purchase insert into T select id, amount where amount > 10 insert into Small select id;
observe: [out]
steps:
- {send: Purchase, event: {id: 1, customer: cy, amount: 10}}
- {send: Purchase, event: {id: 2, customer: bob, amount: 100}}
- {send: Purchase, event: {id: 3, customer: bob, amount: 20}}
- {send: Purchase, event: {id: 4, customer: cy, amount: 50}}
- {send: Purchase, event: {id: 5, customer: bob, amount: 10}}
- {send: Purchase, event: {id: 6, customer: bob, amount: 5}}
- {query: 'select * from T', rows: [{id: 2, amount: 100.0}, {id: 3, amount: 20.0}, {id: 4, amount: 50.0}]}
- {send: Purchase, event: {id: 7, customer: bob, amount: 10}}
- {send: Purchase, event: {id: 8, customer: cy, amount: 50}}
- {send: Purchase, event: {id: 9, customer: bob, amount: 10}}
- {send: Purchase, event: {id: 10, customer: bob, amount: 20}}
- {query: 'select * from T', rows: [{id: 2, amount: 100.0}, {id: 3, amount: 20.0}, {id: 4, amount: 50.0}, {id: 8, amount: 50.0}, {id: 10, amount: 20.0}]}
---
scenario: an insert into a table has no output
epl: |
  create schema A(id int, k string, v double, n long);
  create table T(id int primary key, k string);
  @name('out') insert into T select id, k from A;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: []}}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: []}}}
- {query: 'select * from T', rows: [{id: 1, k: a}, {id: 2, k: b}]}
---
scenario: an insert into a table has no output at its rate
epl: |
  create schema A(id int, k string, v double, n long);
  create table T(id int primary key, k string);
  @name('out') insert into T select id, k from A output every 2 events;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: []}}}
- {query: 'select * from T', rows: [{id: 1, k: a}, {id: 2, k: b}]}
---
scenario: a trigger that inserts into a table has no output
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create table T(id int primary key, k string);
  create window W#keepall as A;
  insert into W select * from A;
  @name('out') on B insert into T select w.id as id, w.k as k from W w;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: B, event: {id: 2, k: b}, expect: {out: {insert: []}}}
- {query: 'select * from T', rows: [{id: 1, k: a}]}
