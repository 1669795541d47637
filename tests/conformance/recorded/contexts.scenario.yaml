scenario: the id of a partition
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C partition by symbol from Trade;
  @name('out') context C select context.id as id, context.name as name, symbol from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{id: 0, name: C, symbol: SAP}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{id: 1, name: C, symbol: IBM}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{id: 1, name: C, symbol: IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{id: 0, name: C, symbol: SAP}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{id: 2, name: C, symbol: ACME}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{id: 1, name: C, symbol: IBM}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {out: {insert: [{id: 0, name: C, symbol: SAP}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{id: 0, name: C, symbol: SAP}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{id: 0, name: C, symbol: SAP}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{id: 0, name: C, symbol: SAP}]}}}
---
scenario: partitions by key with null
epl: |
  create schema Reading(sensor string, temp int);
  create context C partition by sensor from Reading;
  @name('out') context C select context.key1 as k, count(*) as n from Reading;
observe: [out]
steps:
- {send: Reading, event: {sensor: b, temp: 5}, expect: {out: {insert: [{k: b, 'n': 1}]}}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{k: b, 'n': 2}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{k: a, 'n': 1}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{k: a, 'n': 2}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{k: a, 'n': 3}]}}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{k: a, 'n': 4}]}}}
- {send: Reading, event: {sensor: null, temp: null}, expect: {out: {insert: [{k: null, 'n': 1}]}}}
- {send: Reading, event: {sensor: null, temp: null}, expect: {out: {insert: [{k: null, 'n': 2}]}}}
- {send: Reading, event: {sensor: null, temp: 30}, expect: {out: {insert: [{k: null, 'n': 3}]}}}
- {send: Reading, event: {sensor: b, temp: 25}, expect: {out: {insert: [{k: b, 'n': 3}]}}}
---
scenario: partition by with and
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C partition by symbol and qty from Trade;
  @name('out') context C select context.key2 as k, count(*) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{k: 1, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{k: 2, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{k: 10, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{k: 5, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}, expect: {out: {insert: [{k: 1, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{k: 1, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{k: 2, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{k: 5, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{k: 5, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{k: 1, 'n': 3}]}}}
---
scenario: partition without by
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C partition symbol from Trade;
  @name('out') context C select count(*) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{'n': 4}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 4}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{'n': 5}]}}}
---
scenario: a type outside the partitioning reaches every partition
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create context C partition by symbol from Trade;
  @name('out') context C select t.symbol as s, p.name as n from Trade#lastevent t, Probe#lastevent p;
observe: [out]
steps:
- {send: Probe, event: {name: b}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{s: SAP, 'n': a}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{s: SAP, 'n': a}, {s: IBM, 'n': a}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{s: IBM, 'n': a}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{s: IBM, 'n': a}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{s: SAP, 'n': b}, {s: IBM, 'n': b}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{s: SAP, 'n': b}, {s: IBM, 'n': b}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{s: SAP, 'n': b}, {s: IBM, 'n': b}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{s: SAP, 'n': b}, {s: IBM, 'n': b}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{s: SAP, 'n': b}, {s: IBM, 'n': b}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
---
scenario: a subquery in a partition
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create context C partition by symbol from Trade;
  @name('out') context C select symbol, (select count(*) from Quote#keepall) as quotes, (select sum(qty) from Trade#length(2)) as own from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: SAP, bid: 11.0}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: ACME, quotes: 0, own: null}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: SAP, quotes: 0, own: null}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{symbol: IBM, quotes: 0, own: null}]}}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, quotes: 1, own: 6}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 5}, expect: {out: {insert: [{symbol: ACME, quotes: 4, own: 15}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, quotes: 1, own: 10}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
---
scenario: a timer in a partition
epl: |
  create schema Reading(sensor string, temp int);
  create context C partition by sensor from Reading;
  @name('out') context C select context.key1 as k, current_timestamp as t from pattern [every Reading -> (timer:interval(2 sec) and not Reading)];
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 25}}
- {send: Reading, event: {sensor: b, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {time: 1000}
- {time: 3000, expect: {out: {insert: [{k: a, t: 2000}, {k: b, t: 2000}]}}}
- {time: 5000}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {time: 9000, expect: {out: {insert: [{k: a, t: 7000}, {k: b, t: 7000}]}}}
---
scenario: prev and prior in a partition
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C partition by symbol from Trade;
  @name('out') context C select qty, prev(qty) as a, prior(1, qty) as b from Trade#length(3);
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1, a: null, b: null}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2, a: null, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10, a: null, b: null}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5, a: 10, b: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2, a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5, a: 5, b: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1, a: 2, b: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10, a: 1, b: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1, a: 10, b: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1, a: 5, b: 5}]}}}
---
scenario: batches in a partition
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C partition by symbol from Trade;
  @name('out') context C select symbol, sum(qty) as total from Trade#time_batch(2 sec) group by symbol;
observe: [out]
steps:
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {time: 2000}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {time: 6000, expect: {out: {insert: [{symbol: IBM, total: 45}, {symbol: ACME, total: 7}, {symbol: SAP, total: 5}, {symbol: IBM, total: null}, {symbol: ACME, total: null}, {symbol: SAP, total: null}]}}}
---
scenario: a partition opened and closed by other types
epl: |
  create schema Login(user string, ip string, ok boolean);
  create schema Logout(user string);
  create context C partition by user from Login, user from Logout initiated by Login(ok) as l terminated by Logout as o;
  @name('out') context C select context.l.ip as ip, context.o.user as u, count(*) as n from Login output snapshot when terminated;
observe: [out]
steps:
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Logout, event: {user: ann}}
- {send: Logout, event: {user: ann}}
- {send: Logout, event: {user: ann}}
- {send: Logout, event: {user: ann}}
- {send: Logout, event: {user: ann}}
- {send: Login, event: {user: ann, ip: lan, ok: false}}
- {send: Logout, event: {user: ann}}
- {send: Logout, event: {user: ann}}
- {send: Logout, event: {user: bob}}
- {send: Login, event: {user: ann, ip: lan, ok: true}}
- {send: Logout, event: {user: ann}, expect: {out: {insert: [{ip: lan, u: ann, 'n': 1}]}}}
- {send: Logout, event: {user: ann}}
---
scenario: a partition ended by a pattern
epl: |
  create schema Reading(sensor string, temp int);
  create context C partition by sensor from Reading terminated by pattern [Reading(temp > 20) -> Reading(temp < 20)];
  @name('out') context C select sensor, count(*) as n from Reading;
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{sensor: a, 'n': 1}]}}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{sensor: b, 'n': 1}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{sensor: a, 'n': 2}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{sensor: a, 'n': 3}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{sensor: a, 'n': 4}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{sensor: a, 'n': 5}]}}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{sensor: b, 'n': 2}]}}}
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 15}, expect: {out: {insert: [{sensor: b, 'n': 3}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{sensor: a, 'n': 1}]}}}
---
scenario: a partition ended by its own type
epl: |
  create schema Reading(sensor string, temp int);
  create context C partition by sensor from Reading terminated by Reading(temp > 20);
  @name('out') context C select context.key1 as k, count(*) as n, max(temp) as top from Reading output last when terminated;
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 10}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{k: a, 'n': 3, top: 10}]}}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: b, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{k: a, 'n': 1, top: 20}]}}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 5}}
---
scenario: a partition that is only initiated
epl: |
  create schema Reading(sensor string, temp int);
  create context C partition by sensor from Reading initiated by Reading(temp > 20);
  @name('out') context C select sensor, count(*) as n from Reading;
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{sensor: a, 'n': 1}]}}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{sensor: a, 'n': 2}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{sensor: a, 'n': 3}]}}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{sensor: a, 'n': 4}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{sensor: a, 'n': 5}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{sensor: a, 'n': 6}]}}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{sensor: a, 'n': 7}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{sensor: a, 'n': 8}]}}}
---
scenario: hashed partitions share their state
epl: |
  create schema Score(player string, points int);
  create context C coalesce by consistent_hash_crc32(player) from Score granularity 2;
  @name('out') context C select player, count(*) as n from Score;
observe: [out]
steps:
- {send: Score, event: {player: cy, points: 9}, expect: {out: {insert: [{player: cy, 'n': 1}]}}}
- {send: Score, event: {player: ann, points: 5}, expect: {out: {insert: [{player: ann, 'n': 2}]}}}
- {send: Score, event: {player: di, points: 3}, expect: {out: {insert: [{player: di, 'n': 1}]}}}
- {send: Score, event: {player: ann, points: 7}, expect: {out: {insert: [{player: ann, 'n': 3}]}}}
- {send: Score, event: {player: bob, points: 5}, expect: {out: {insert: [{player: bob, 'n': 2}]}}}
- {send: Score, event: {player: cy, points: 9}, expect: {out: {insert: [{player: cy, 'n': 4}]}}}
- {send: Score, event: {player: cy, points: 7}, expect: {out: {insert: [{player: cy, 'n': 5}]}}}
- {send: Score, event: {player: bob, points: 1}, expect: {out: {insert: [{player: bob, 'n': 3}]}}}
- {send: Score, event: {player: cy, points: 5}, expect: {out: {insert: [{player: cy, 'n': 6}]}}}
- {send: Score, event: {player: cy, points: 7}, expect: {out: {insert: [{player: cy, 'n': 7}]}}}
---
scenario: hashed partitions by hash code
epl: |
  create schema Score(player string, points int);
  create context C coalesce hash_code(player) from Score(points > 1) granularity 3 preallocate;
  @name('out') context C select context.id as id, player, count(*) as n from Score;
observe: [out]
steps:
- {send: Score, event: {player: cy, points: 7}, expect: {out: {insert: [{id: 1, player: cy, 'n': 1}]}}}
- {send: Score, event: {player: ann, points: 9}, expect: {out: {insert: [{id: 2, player: ann, 'n': 1}]}}}
- {send: Score, event: {player: bob, points: 3}, expect: {out: {insert: [{id: 1, player: bob, 'n': 2}]}}}
- {send: Score, event: {player: bob, points: 9}, expect: {out: {insert: [{id: 1, player: bob, 'n': 3}]}}}
- {send: Score, event: {player: di, points: 7}, expect: {out: {insert: [{id: 1, player: di, 'n': 4}]}}}
- {send: Score, event: {player: bob, points: 5}, expect: {out: {insert: [{id: 1, player: bob, 'n': 5}]}}}
- {send: Score, event: {player: cy, points: 9}, expect: {out: {insert: [{id: 1, player: cy, 'n': 6}]}}}
- {send: Score, event: {player: cy, points: 5}, expect: {out: {insert: [{id: 1, player: cy, 'n': 7}]}}}
- {send: Score, event: {player: di, points: 1}}
- {send: Score, event: {player: ann, points: 9}, expect: {out: {insert: [{id: 2, player: ann, 'n': 2}]}}}
---
scenario: a category in a pattern
epl: |
  create schema Reading(sensor string, temp int);
  create context C group temp < 20 as cool, group temp >= 20 as warm from Reading;
  @name('out') context C select context.label as l, a.temp as a, b.temp as b from pattern [every a=Reading -> b=Reading];
observe: [out]
steps:
- {send: Reading, event: {sensor: a, temp: 15}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{l: cool, a: 15, b: 10}]}}}
- {send: Reading, event: {sensor: b, temp: 10}, expect: {out: {insert: [{l: cool, a: 10, b: 10}]}}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Reading, event: {sensor: a, temp: 10}, expect: {out: {insert: [{l: cool, a: 10, b: 10}]}}}
- {send: Reading, event: {sensor: a, temp: 30}, expect: {out: {insert: [{l: warm, a: 20, b: 30}]}}}
- {send: Reading, event: {sensor: a, temp: 5}, expect: {out: {insert: [{l: cool, a: 10, b: 5}]}}}
- {send: Reading, event: {sensor: a, temp: 25}, expect: {out: {insert: [{l: warm, a: 30, b: 25}]}}}
- {send: Reading, event: {sensor: a, temp: 15}, expect: {out: {insert: [{l: cool, a: 5, b: 15}]}}}
- {send: Reading, event: {sensor: a, temp: 20}, expect: {out: {insert: [{l: warm, a: 25, b: 20}]}}}
---
scenario: a context that never ends
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Command(action string);
  create context C start Command(action = 'open');
  @name('out') context C select count(*) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Command, event: {action: open}}
- {send: Command, event: {action: close}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{'n': 4}]}}}
- {send: Command, event: {action: open}}
- {send: Command, event: {action: open}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{'n': 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {out: {insert: [{'n': 6}]}}}
---
scenario: an overlapping context that never ends
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create context C initiated by Alarm as a;
  @name('out') context C select context.a.level as l, count(*) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}, expect: {out: {insert: [{l: 1, 'n': 1}, {l: 1, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {out: {insert: [{l: 1, 'n': 2}, {l: 1, 'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{l: 1, 'n': 3}, {l: 1, 'n': 3}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}, expect: {out: {insert: [{l: 1, 'n': 4}, {l: 1, 'n': 4}, {l: 3, 'n': 1}]}}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {out: {insert: [{l: 1, 'n': 5}, {l: 1, 'n': 5}, {l: 3, 'n': 2}, {l: 2, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{l: 1, 'n': 6}, {l: 1, 'n': 6}, {l: 3, 'n': 3}, {l: 2, 'n': 2}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
---
scenario: the starting event is seen inside
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start Trade(qty > 2) as t end after 2 sec;
  @name('out') context C select context.t.qty as opener, qty from Trade;
observe: [out]
steps:
- {time: 1000}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{opener: 5, qty: 5}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{opener: 5, qty: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{opener: 5, qty: 10}]}}}
- {time: 1500}
- {time: 2500}
- {time: 4500}
- {time: 6500}
- {time: 8500}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}, expect: {out: {insert: [{opener: 5, qty: 5}]}}}
- {time: 9000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{opener: 5, qty: 2}]}}}
- {time: 10000}
- {time: 14000}
---
scenario: the ending event is seen inside
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start @now end Trade(qty > 2);
  @name('out') context C select qty, count(*) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{qty: 1, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{qty: 5, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 1}]}}}
---
scenario: the events of a starting pattern with inclusive
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start pattern [a=Trade -> b=Trade] @inclusive end after 3 sec;
  @name('out') context C select qty, count(*) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {out: {insert: [{qty: 2, 'n': 1}, {qty: 10, 'n': 2}]}}}
- {time: 1000}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 4}]}}}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{qty: 2, 'n': 5}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}, expect: {out: {insert: [{qty: 5, 'n': 6}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{qty: 1, 'n': 7}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5, 'n': 8}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 9}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1, 'n': 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{qty: 1, 'n': 11}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1, 'n': 12}]}}}
- {time: 6000}
---
scenario: the events of a starting pattern without inclusive
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start pattern [a=Trade -> b=Trade] end after 3 sec;
  @name('out') context C select qty, count(*) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {time: 500}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{qty: 5, 'n': 1}]}}}
- {time: 1500}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 10, 'n': 3}]}}}
- {time: 2000}
- {time: 3000}
- {time: 5000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {time: 6000}
- {time: 7000}
- {time: 11000}
---
scenario: initiated now and by a timer
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C initiated by @now and pattern [every timer:interval(2 sec)] terminated after 3 sec;
  @name('out') context C select context.startTime as began, count(*) as n from Trade output snapshot when terminated;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {time: 5000, expect: {out: {insert: [{began: 0, 'n': 13}, {began: 2000, 'n': 0}]}}}
---
scenario: initiated by a crontab
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C initiated by (*, *, *, *, *, */2) terminated after 3 sec;
  @name('out') context C select context.id as id, context.endTime as ends, count(*) as n from Trade output last when terminated;
observe: [out]
steps:
- {time: 1000}
- {time: 2000}
- {time: 3000}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {time: 3500}
- {time: 5500, expect: {out: {insert: [{id: 0, ends: 5000, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}}
- {time: 6000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 6500}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {time: 7500, expect: {out: {insert: [{id: 1, ends: 7000, 'n': 5}]}}}
- {time: 11500, expect: {out: {insert: [{id: 2, ends: 9000, 'n': 3}, {id: 3, ends: 11000, 'n': 0}]}}}
---
scenario: initiated by a pattern without every
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create context C initiated by pattern [a=Alarm] terminated after 2 sec;
  @name('out') context C select context.a.level as l, qty from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{l: 3, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{l: 3, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {out: {insert: [{l: 3, qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{l: 3, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}, expect: {out: {insert: [{l: 3, qty: 2}]}}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{l: 3, qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{l: 3, qty: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{l: 3, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{l: 3, qty: 2}]}}}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {time: 6000}
---
scenario: a crontab context that is open at deployment
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start (0, 22, *, *, *) end (0, 6, *, *, *);
  @name('out') context C select context.startTime as began, context.endTime as ends, count(*) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{began: 0, ends: 21600000, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{began: 0, ends: 21600000, 'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {out: {insert: [{began: 0, ends: 21600000, 'n': 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{began: 0, ends: 21600000, 'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{began: 0, ends: 21600000, 'n': 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{began: 0, ends: 21600000, 'n': 6}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{began: 0, ends: 21600000, 'n': 7}]}}}
- {time: 7200000}
- {time: 21600000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {time: 50400000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 64800000}
- {time: 122400000}
---
scenario: several crontabs start and end
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start (0, 2, *, *, *), (0, 14, *, *, *) end (0, 8, *, *, *), (0, 20, *, *, *);
  @name('out') context C select count(*) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {time: 5400000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {time: 48600000}
---
scenario: the ending pattern's tags
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Reading(sensor string, temp int);
  create schema Alarm(sensor string, level int);
  create context C start Alarm as a end pattern [r=Reading(sensor = a.sensor) or timer:interval(3 sec)];
  @name('out') context C select context.a.level as l, context.r.temp as t, count(*) as n from Trade output snapshot when terminated;
observe: [out]
steps:
- {time: 1000}
- {time: 1500}
- {time: 2500}
- {send: Alarm, event: {sensor: a, level: 2}}
- {time: 3500}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 5}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {time: 4500}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {send: Reading, event: {sensor: b, temp: 5}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Reading, event: {sensor: b, temp: 15}}
- {send: Reading, event: {sensor: b, temp: 10}}
- {time: 8500, expect: {out: {insert: [{l: 2, t: null, 'n': 3}]}}}
---
scenario: the end time of a context ended by an event
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create schema Probe(name string);
  create context C start Alarm end Probe;
  @name('out') context C select context.startTime as began, context.endTime as ends, count(*) as n from Trade output snapshot when terminated;
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 1}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{began: 0, ends: null, 'n': 1}]}}}
- {send: Probe, event: {name: b}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{began: 0, ends: null, 'n': 1}]}}}
- {send: Probe, event: {name: a}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Probe, event: {name: b}}
- {send: Probe, event: {name: b}}
- {send: Probe, event: {name: a}}
---
scenario: the whole starting event as a column
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create context C initiated by Alarm as a terminated after 2 sec;
  @name('out') context C select context.a as cause, qty from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 1}}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{cause: {sensor: a, level: 1}, qty: 5}, {cause: {sensor: a, level: 2}, qty: 5}, {cause: {sensor: a, level: 3}, qty: 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}, expect: {out: {insert: [{cause: {sensor: a, level: 1}, qty: 2}, {cause: {sensor: a, level: 2}, qty: 2}, {cause: {sensor: a, level: 3}, qty: 2}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {time: 2000}
- {time: 3000}
- {time: 4000}
- {time: 5000}
- {time: 6000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {time: 10000}
---
scenario: a context property in a window and a pattern
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Reading(sensor string, temp int);
  create schema Alarm(sensor string, level int);
  create context C initiated by Alarm as a terminated after 4 sec;
  @name('a') context C select irstream qty from Trade#length(context.a.level);
  @name('b') context C select context.a.level as l from pattern [timer:interval(context.a.level sec) and not Reading(sensor = context.a.sensor)];
observe: [a, b]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 30}}
- {send: Reading, event: {sensor: a, temp: 20}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {a: {insert: [{qty: 1}, {qty: 1}]}}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Reading, event: {sensor: a, temp: 5}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {a: {insert: [{qty: 5}, {qty: 5}, {qty: 5}], remove: [{qty: 1}]}}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Reading, event: {sensor: a, temp: 25}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {a: {insert: [{qty: 5}, {qty: 5}, {qty: 5}, {qty: 5}], remove: [{qty: 5}]}}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {time: 500}
- {time: 1500, expect: {b: {insert: [{l: 1}]}}}
- {time: 3500, expect: {b: {insert: [{l: 2}, {l: 3}]}}}
- {time: 4500}
- {time: 5500}
- {time: 9500}
---
scenario: output when terminated with a condition
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start @now end after 2 sec;
  @name('out') context C select qty from Trade output when terminated and count_insert > 1;
observe: [out]
steps:
- {time: 1000}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {time: 2000}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {time: 4000}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {time: 6000, expect: {out: {insert: [{qty: 10}, {qty: 1}, {qty: 10}, {qty: 1}]}}}
- {time: 7000}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {time: 8000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {time: 12000}
---
scenario: output when terminated sets a variable
epl: |
  create schema Trade(symbol string, price double, qty int);
  create variable int rounds = 0;
  create context C start @now end after 2 sec;
  @name('out') context C select rounds, count(*) as n from Trade output snapshot when terminated then set rounds = rounds + 1;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {time: 1000}
- {time: 2000, expect: {out: {insert: [{rounds: 0, 'n': 4}]}}}
- {time: 2500}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {time: 3500}
- {time: 4500, expect: {out: {insert: [{rounds: 1, 'n': 1}]}}}
- {time: 5000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {time: 9000, expect: {out: {insert: [{rounds: 2, 'n': 3}, {rounds: 3, 'n': 0}]}}}
---
scenario: output every events and when terminated
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start @now end after 3 sec;
  @name('out') context C select qty from Trade output every 2 events and when terminated;
observe: [out]
steps:
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {time: 1500}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 2}, {qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {time: 2500}
- {time: 4500, expect: {out: {insert: [{qty: 2}]}}}
- {time: 5000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{qty: 1}, {qty: 10}]}}}
- {time: 6000}
- {time: 7000}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}, expect: {out: {insert: [{qty: 10}, {qty: 10}]}}}
- {time: 11000}
---
scenario: output first when terminated
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start @now end after 3 sec;
  @name('out') context C select qty from Trade output first when terminated;
observe: [out]
steps:
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {time: 1500}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {time: 2500}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {time: 3500}
- {time: 4500}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{qty: 1}]}}}
- {time: 5000}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {time: 9000}
---
scenario: a sorted snapshot when terminated
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start @now end after 4 sec;
  @name('out') context C select symbol, sum(qty) as total from Trade group by symbol output snapshot when terminated order by total desc limit 2;
observe: [out]
ordered: true
steps:
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}}
- {time: 1000}
- {time: 1500}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}}
- {time: 2500}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}}
- {time: 3500}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {time: 4500, expect: {out: {insert: [{symbol: IBM, total: 20}, {symbol: SAP, total: 15}]}}}
- {time: 8500}
---
scenario: a batch that is pending at the end is lost
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start @now end after 3 sec;
  @name('out') context C select qty from Trade#time_batch(2 sec);
observe: [out]
steps:
- {time: 1000}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}}
- {time: 1500}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {time: 2500}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}}
- {time: 3500}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {time: 4500}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {time: 8500, expect: {out: {insert: [{qty: 2}, {qty: 5}, {qty: 5}, {qty: 1}, {qty: 1}, {qty: 5}]}}}
---
scenario: a batch that is due at the end
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start @now end after 2 sec;
  @name('out') context C select count(*) as n from Trade#time_batch(2 sec, 0L);
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}}
- {time: 1000}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {time: 2000}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 2}}
- {time: 2500}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}}
- {time: 3500}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {time: 7500}
---
scenario: rows leave a context through a stream
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start @now end after 2 sec;
  context C insert into V select count(*) as n from Trade output snapshot when terminated;
  @name('out') select sum(n) as total from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {time: 2000, expect: {out: {insert: [{total: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {time: 4000, expect: {out: {insert: [{total: 7}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}}
- {time: 5000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {time: 9000, expect: {out: {insert: [{total: 11}, {total: 11}]}}}
---
scenario: a named window ends with its context
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start @now end after 3 sec;
  @name('w') context C create window W#keepall as Trade;
  context C insert into W select * from Trade;
  @name('n') context C select count(*) as n from W;
observe: [w, 'n']
steps:
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {'n': {insert: [{'n': 1}]}, w: {insert: [{symbol: ACME, price: 12.5, qty: 1}]}}}
- {time: 2000}
- {time: 3000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {'n': {insert: [{'n': 1}]}, w: {insert: [{symbol: IBM, price: 20.0, qty: 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {'n': {insert: [{'n': 2}]}, w: {insert: [{symbol: SAP, price: 20.0, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {'n': {insert: [{'n': 3}]}, w: {insert: [{symbol: IBM, price: 11.0, qty: 5}]}}}
- {time: 4000}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {'n': {insert: [{'n': 4}]}, w: {insert: [{symbol: IBM, price: 20.0, qty: 5}]}}}
- {query: 'select * from W', rows: [{symbol: IBM, price: 20.0, qty: 2}, {symbol: SAP, price: 20.0, qty: 10}, {symbol: IBM, price: 11.0, qty: 5}, {symbol: IBM, price: 20.0, qty: 5}]}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {'n': {insert: [{'n': 5}]}, w: {insert: [{symbol: IBM, price: 12.5, qty: 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 2}, expect: {'n': {insert: [{'n': 6}]}, w: {insert: [{symbol: SAP, price: 12.5, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {'n': {insert: [{'n': 7}]}, w: {insert: [{symbol: IBM, price: 10.0, qty: 10}]}}}
- {time: 5000}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}, expect: {'n': {insert: [{'n': 8}]}, w: {insert: [{symbol: SAP, price: 20.0, qty: 5}]}}}
- {time: 6000}
- {query: 'select * from W', rows: []}
- {time: 10000}
---
scenario: a key outside and time inside
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C context K partition by symbol from Trade, context T start @now end after 2 sec;
  @name('out') context C select context.K.key1 as k, context.T.startTime as began, count(*) as n from Trade output snapshot when terminated;
observe: [out]
steps:
- {time: 1000}
- {time: 2000}
- {time: 3000}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {time: 3500}
- {time: 4000}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}}
- {time: 5000, expect: {out: {insert: [{k: SAP, began: 3000, 'n': 1}]}}}
- {time: 7000, expect: {out: {insert: [{k: ACME, began: 4000, 'n': 1}, {k: IBM, began: 4000, 'n': 3}, {k: SAP, began: 5000, 'n': 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}}
- {time: 11000, expect: {out: {insert: [{k: ACME, began: 6000, 'n': 1}, {k: IBM, began: 6000, 'n': 1}, {k: SAP, began: 7000, 'n': 0}, {k: ACME, began: 8000, 'n': 0}, {k: IBM, began: 8000, 'n': 0}, {k: SAP, began: 9000, 'n': 0}]}}}
---
scenario: three levels
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C context T start @now end after 4 sec, context G group qty < 5 as small, group qty >= 5 as large from Trade, context K partition by symbol from Trade;
  @name('out') context C select context.name as name, context.G.label as l, context.K.key1 as k, count(*) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}, expect: {out: {insert: [{name: C, l: large, k: IBM, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{name: C, l: large, k: ACME, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}, expect: {out: {insert: [{name: C, l: small, k: IBM, 'n': 1}]}}}
- {time: 500}
- {time: 1000}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{name: C, l: small, k: IBM, 'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{name: C, l: small, k: SAP, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{name: C, l: small, k: IBM, 'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{name: C, l: small, k: IBM, 'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 1}, expect: {out: {insert: [{name: C, l: small, k: IBM, 'n': 5}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 5}, expect: {out: {insert: [{name: C, l: large, k: ACME, 'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {out: {insert: [{name: C, l: large, k: SAP, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{name: C, l: small, k: IBM, 'n': 6}]}}}
- {time: 3000}
- {time: 7000}
---
scenario: a merge in a partition of a typed window
epl: |
  create schema Sale(sku string, units int);
  create context C partition by sku from Sale;
  @name('w') context C create window W#keepall as Sale;
  context C on Sale s merge W w when not matched then insert select * when matched then update set units = w.units + s.units;
observe: [w]
steps:
- {send: Sale, event: {sku: b, units: 1}, expect: {w: {insert: [{sku: b, units: 1}]}}}
- {send: Sale, event: {sku: b, units: 1}, expect: {w: {insert: [{sku: b, units: 2}], remove: [{sku: b, units: 1}]}}}
- {send: Sale, event: {sku: c, units: 5}, expect: {w: {insert: [{sku: c, units: 5}]}}}
- {send: Sale, event: {sku: b, units: 1}, expect: {w: {insert: [{sku: b, units: 3}], remove: [{sku: b, units: 2}]}}}
- {send: Sale, event: {sku: b, units: 1}, expect: {w: {insert: [{sku: b, units: 4}], remove: [{sku: b, units: 3}]}}}
- {send: Sale, event: {sku: a, units: 2}, expect: {w: {insert: [{sku: a, units: 2}]}}}
- {send: Sale, event: {sku: c, units: 5}, expect: {w: {insert: [{sku: c, units: 10}], remove: [{sku: c, units: 5}]}}}
- {send: Sale, event: {sku: a, units: 1}, expect: {w: {insert: [{sku: a, units: 3}], remove: [{sku: a, units: 2}]}}}
- {send: Sale, event: {sku: a, units: 5}, expect: {w: {insert: [{sku: a, units: 8}], remove: [{sku: a, units: 3}]}}}
- {send: Sale, event: {sku: a, units: 1}, expect: {w: {insert: [{sku: a, units: 9}], remove: [{sku: a, units: 8}]}}}
---
scenario: a duration from a pattern's timer
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create context C initiated by Alarm as a terminated by pattern [timer:interval(a.level sec)];
  @name('out') context C select context.a.level as l, count(*) as n from Trade output snapshot when terminated;
observe: [out]
steps:
- {send: Alarm, event: {sensor: b, level: 1}}
- {time: 500}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 2}}
- {time: 1500, expect: {out: {insert: [{l: 1, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {time: 2000}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {time: 3000, expect: {out: {insert: [{l: 1, 'n': 2}]}}}
- {time: 7000, expect: {out: {insert: [{l: 3, 'n': 2}, {l: 3, 'n': 0}, {l: 3, 'n': 0}]}}}
---
scenario: a snapshot of an empty partition when terminated
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start @now end after 2 sec;
  @name('a') context C select count(*) as n from Trade(qty > 100) output snapshot when terminated;
  @name('b') context C select count(*) as n from Trade(qty > 100) output last when terminated;
  @name('c') context C select count(*) as n from Trade(qty > 100) output all when terminated;
  @name('d') context C select count(*) as n from Trade(qty > 100) output when terminated;
observe: [a, b, c, d]
steps:
- {time: 500}
- {time: 1000}
- {time: 2000, expect: {a: {insert: [{'n': 0}]}, b: {insert: [{'n': 0}]}, c: {insert: [{'n': 0}]}, d: {insert: [{'n': 0}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 5}}
- {time: 3000}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {time: 4000, expect: {a: {insert: [{'n': 0}]}, b: {insert: [{'n': 0}]}, c: {insert: [{'n': 0}]}, d: {insert: [{'n': 0}]}}}
- {time: 4500}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}}
- {time: 5500}
- {time: 9500, expect: {a: {insert: [{'n': 0}, {'n': 0}]}, b: {insert: [{'n': 0}, {'n': 0}]}, c: {insert: [{'n': 0}, {'n': 0}]}, d: {insert: [{'n': 0}, {'n': 0}]}}}
---
scenario: an output period starts with the partition
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create context C initiated by Alarm terminated after 5 sec;
  @name('out') context C select count(*) as n, current_timestamp as t from Trade output snapshot every 2 sec;
observe: [out]
steps:
- {time: 1000}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}}
- {time: 1500}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {time: 2500}
- {time: 3500, expect: {out: {insert: [{'n': 2, t: 3000}, {'n': 2, t: 3000}, {'n': 1, t: 3500}]}}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {time: 5500, expect: {out: {insert: [{'n': 2, t: 5000}, {'n': 2, t: 5000}, {'n': 1, t: 5500}]}}}
- {time: 6000}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {time: 10000}
---
scenario: an output period starts with a category
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C group qty < 5 as small, group qty >= 5 as large from Trade;
  @name('out') context C select context.label as l, count(*) as n from Trade output last every 2 sec;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {time: 1000}
- {time: 3000, expect: {out: {insert: [{l: small, 'n': 2}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}}
- {time: 4000, expect: {out: {insert: [{l: small, 'n': 2}]}}}
- {time: 5000, expect: {out: {insert: [{l: large, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}}
- {time: 7000, expect: {out: {insert: [{l: small, 'n': 2}, {l: large, 'n': 2}]}}}
- {time: 7500}
- {time: 8000, expect: {out: {insert: [{l: small, 'n': 2}]}}}
- {time: 9000, expect: {out: {insert: [{l: large, 'n': 2}]}}}
- {time: 10000, expect: {out: {insert: [{l: small, 'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}}
- {time: 14000, expect: {out: {insert: [{l: large, 'n': 3}, {l: small, 'n': 2}, {l: large, 'n': 3}, {l: small, 'n': 2}]}}}
---
scenario: a subquery on a global window in a context
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create window W#keepall as Quote;
  insert into W select * from Quote;
  create context C start @now end after 2 sec;
  @name('out') context C select qty, (select count(*) from W) as n from Trade;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}, expect: {out: {insert: [{qty: 1, 'n': 1}]}}}
- {time: 2000}
- {time: 3000}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 9.5}}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {time: 5000}
- {send: Quote, event: {symbol: SAP, bid: 10.0}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}}
- {time: 6000}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 5}, expect: {out: {insert: [{qty: 5, 'n': 7}]}}}
- {time: 6500}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{qty: 2, 'n': 7}]}}}
- {time: 7500}
- {send: Quote, event: {symbol: SAP, bid: 15.0}}
- {time: 11500}
---
scenario: a late partition joins a filled window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create schema Alarm(sensor string, level int);
  create window W#keepall as Quote;
  insert into W select * from Quote;
  create context C initiated by Alarm terminated after 2 sec;
  @name('out') context C select t.qty as q, w.bid as b from Trade t unidirectional, W w where t.symbol = w.symbol;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 5}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 5}}
- {time: 1000}
- {send: Quote, event: {symbol: IBM, bid: 9.5}}
- {time: 1500}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}}
- {send: Quote, event: {symbol: ACME, bid: 11.0}}
- {time: 2000}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 2}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {time: 3000}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{q: 10, b: 9.5}, {q: 10, b: 9.5}]}}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{q: 1, b: 10.0}, {q: 1, b: 11.0}, {q: 1, b: 10.0}, {q: 1, b: 11.0}, {q: 1, b: 10.0}, {q: 1, b: 11.0}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{q: 2, b: 9.5}, {q: 2, b: 9.5}, {q: 2, b: 9.5}]}}}
- {time: 7000}
---
scenario: a late partition totals a filled window
epl: |
  create schema Quote(symbol string, bid double);
  create schema Alarm(sensor string, level int);
  create window W#keepall as Quote;
  insert into W select * from Quote;
  create context C initiated by Alarm terminated after 2 sec;
  @name('out') context C select count(*) as n from W;
observe: [out]
steps:
- {send: Quote, event: {symbol: IBM, bid: 11.0}}
- {send: Alarm, event: {sensor: a, level: 3}, expect: {out: {insert: [{'n': 1}]}}}
- {time: 1000}
- {time: 1500}
- {send: Alarm, event: {sensor: b, level: 3}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {out: {insert: [{'n': 2}, {'n': 2}]}}}
- {time: 2000}
- {time: 3000}
- {time: 3500}
- {time: 4500}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Quote, event: {symbol: ACME, bid: 10.0}}
- {send: Alarm, event: {sensor: a, level: 1}, expect: {out: {insert: [{'n': 4}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{'n': 5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 9.5}, expect: {out: {insert: [{'n': 6}]}}}
- {send: Quote, event: {symbol: IBM, bid: 11.0}, expect: {out: {insert: [{'n': 7}]}}}
- {time: 5500}
- {time: 9500}
---
scenario: a partition of a derived stream
epl: |
  create schema Trade(symbol string, price double, qty int);
  insert into V select symbol, qty from Trade;
  create context C partition by symbol from V;
  @name('out') context C select symbol, sum(qty) as total from V;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: IBM, total: 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, total: 3}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, total: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, total: 8}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: SAP, total: 10}]}}}
- {send: Trade, event: {symbol: SAP, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: SAP, total: 11}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 5}, expect: {out: {insert: [{symbol: IBM, total: 13}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{symbol: IBM, total: 18}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, total: 20}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, total: 22}]}}}
---
scenario: a context filter and a statement filter
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C partition by symbol from Trade(qty > 1);
  @name('out') context C select symbol, count(*) as n from Trade(price > 10);
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: ACME, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: IBM, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 1}}
---
scenario: a global variable is set from a context
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Probe(name string);
  create variable int total = 0;
  create context C partition by symbol from Trade;
  context C on Trade set total = total + qty;
  @name('out') select total from Probe;
observe: [out]
steps:
- {send: Probe, event: {name: a}, expect: {out: {insert: [{total: 0}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{total: 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{total: 10}]}}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{total: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 10}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{total: 30}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{total: 30}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}}
- {send: Probe, event: {name: a}, expect: {out: {insert: [{total: 42}]}}}
- {send: Probe, event: {name: b}, expect: {out: {insert: [{total: 42}]}}}
---
scenario: a context's variable starts afresh
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start @now end after 2 sec;
  @name('v') context C create variable int n = 0;
  context C on Trade set n = n + 1;
observe: [v]
steps:
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 1}, expect: {v: {insert: [{'n': 1}], remove: [{'n': 0}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 5}, expect: {v: {insert: [{'n': 2}], remove: [{'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 11.0, qty: 1}, expect: {v: {insert: [{'n': 3}], remove: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 1}, expect: {v: {insert: [{'n': 4}], remove: [{'n': 3}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 1}, expect: {v: {insert: [{'n': 5}], remove: [{'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {v: {insert: [{'n': 6}], remove: [{'n': 5}]}}}
- {time: 1000}
- {time: 2000}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}, expect: {v: {insert: [{'n': 1}], remove: [{'n': 0}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {v: {insert: [{'n': 2}], remove: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {v: {insert: [{'n': 3}], remove: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {v: {insert: [{'n': 4}], remove: [{'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 10}, expect: {v: {insert: [{'n': 5}], remove: [{'n': 4}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {v: {insert: [{'n': 6}], remove: [{'n': 5}]}}}
- {time: 6000}
---
scenario: a global table is filled from a context
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create table T(symbol string primary key, n count(*));
  create context C start Alarm end after 2 sec;
  @name('out') context C into table T select count(*) as n from Trade group by symbol;
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 2}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Alarm, event: {sensor: b, level: 2}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{'n': 2}]}}}
- {time: 2000}
- {send: Alarm, event: {sensor: a, level: 2}}
- {query: 'select * from T', rows: [{symbol: SAP, 'n': 1}, {symbol: ACME, 'n': 2}]}
- {time: 3000}
- {time: 4000}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {time: 4500}
- {time: 5000}
- {time: 6000}
- {query: 'select * from T', rows: [{symbol: SAP, 'n': 1}, {symbol: ACME, 'n': 2}]}
- {time: 10000}
---
scenario: two statements share the partitions
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Quote(symbol string, bid double);
  create context C partition by symbol from Trade, symbol from Quote;
  @name('a') context C select context.id as id, count(*) as n from Trade;
  @name('b') context C select context.id as id, count(*) as n from Quote;
observe: [a, b]
steps:
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {a: {insert: [{id: 0, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {a: {insert: [{id: 0, 'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 5}, expect: {a: {insert: [{id: 1, 'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {a: {insert: [{id: 0, 'n': 3}]}}}
- {send: Quote, event: {symbol: IBM, bid: 15.0}, expect: {b: {insert: [{id: 0, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 10}, expect: {a: {insert: [{id: 1, 'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 2}, expect: {a: {insert: [{id: 1, 'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 20.0, qty: 2}, expect: {a: {insert: [{id: 0, 'n': 4}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {a: {insert: [{id: 1, 'n': 4}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {b: {insert: [{id: 0, 'n': 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 10}, expect: {a: {insert: [{id: 1, 'n': 5}]}}}
- {send: Quote, event: {symbol: IBM, bid: 10.0}, expect: {b: {insert: [{id: 0, 'n': 3}]}}}
- {send: Quote, event: {symbol: SAP, bid: 9.5}, expect: {b: {insert: [{id: 2, 'n': 1}]}}}
---
scenario: a context that starts by a timer pattern
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C start pattern [timer:interval(1 sec)] end pattern [timer:interval(2 sec)];
  @name('out') context C select context.startTime as began, count(*) as n from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 10}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}}
- {time: 2000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{began: 1000, 'n': 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{began: 1000, 'n': 2}]}}}
- {time: 4000}
- {time: 4500}
- {time: 6500}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 1}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 2}}
- {time: 7500}
- {send: Trade, event: {symbol: SAP, price: 20.0, qty: 10}, expect: {out: {insert: [{began: 7000, 'n': 1}]}}}
- {send: Trade, event: {symbol: SAP, price: 10.0, qty: 10}, expect: {out: {insert: [{began: 7000, 'n': 2}]}}}
- {time: 11500}
---
scenario: initiated by a filter and terminated by a crontab
epl: |
  create schema Trade(symbol string, price double, qty int);
  create schema Alarm(sensor string, level int);
  create context C initiated by Alarm as a terminated by (*, *, *, *, *, */3);
  @name('out') context C select context.endTime as ends, count(*) as n from Trade output snapshot when terminated;
observe: [out]
steps:
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: a, level: 2}}
- {send: Alarm, event: {sensor: b, level: 1}}
- {send: Trade, event: {symbol: ACME, price: 10.0, qty: 10}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: a, level: 3}}
- {send: Alarm, event: {sensor: b, level: 3}}
- {send: Alarm, event: {sensor: a, level: 1}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}}
---
scenario: a context written with as
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C as start @now end after 2 sec;
  @name('out') context C select count(*) as n from Trade;
observe: [out]
steps:
- {time: 1000}
- {time: 3000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{'n': 1}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 2}, expect: {out: {insert: [{'n': 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 10}, expect: {out: {insert: [{'n': 3}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{'n': 4}]}}}
- {time: 5000}
- {time: 7000}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 5}, expect: {out: {insert: [{'n': 1}]}}}
- {time: 9000}
- {send: Trade, event: {symbol: IBM, price: 9.5, qty: 5}, expect: {out: {insert: [{'n': 1}]}}}
- {time: 10000}
- {send: Trade, event: {symbol: SAP, price: 9.5, qty: 5}, expect: {out: {insert: [{'n': 1}]}}}
- {time: 12000}
- {time: 16000}
---
scenario: a query on a partitioned window
epl: |
  create schema Trade(symbol string, price double, qty int);
  create context C partition by symbol from Trade;
  context C create window W#length(2) as Trade;
  @name('out') context C insert into W select * from Trade;
observe: [out]
steps:
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 2}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 2}]}}}
- {send: Trade, event: {symbol: IBM, price: 11.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 11.0, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 12.5, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 12.5, qty: 10}]}}}
- {send: Trade, event: {symbol: ACME, price: 9.5, qty: 10}, expect: {out: {insert: [{symbol: ACME, price: 9.5, qty: 10}]}}}
- {send: Trade, event: {symbol: IBM, price: 10.0, qty: 10}, expect: {out: {insert: [{symbol: IBM, price: 10.0, qty: 10}]}}}
- {query: 'select count(*) as n from W', rows: [{'n': 3}]}
- {query: 'select * from W', rows: [{symbol: IBM, price: 12.5, qty: 10}, {symbol: IBM, price: 10.0, qty: 10}, {symbol: ACME, price: 9.5, qty: 10}]}
- {send: Trade, event: {symbol: ACME, price: 12.5, qty: 1}, expect: {out: {insert: [{symbol: ACME, price: 12.5, qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 11.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 11.0, qty: 2}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 1}, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 1}]}}}
- {send: Trade, event: {symbol: ACME, price: 20.0, qty: 2}, expect: {out: {insert: [{symbol: ACME, price: 20.0, qty: 2}]}}}
- {query: 'select count(*) as n from W', rows: [{'n': 4}]}
- {query: 'context C select context.key1 as k, count(*) as n from W', rows: [{k: IBM, 'n': 2}, {k: ACME, 'n': 2}]}
- {query: 'delete from W where qty > 2', rows: [{symbol: IBM, price: 12.5, qty: 10}, {symbol: IBM, price: 10.0, qty: 10}]}
- {query: 'select * from W', rows: [{symbol: ACME, price: 20.0, qty: 1}, {symbol: ACME, price: 20.0, qty: 2}]}
---
scenario: an insert inside a keyed context goes by the row's key
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A;
  context Cx create window W#keepall as A;
  context Cx insert into W select id, 'z' as k, v, n from A;
  @name('out') context Cx select context.key1 as p, id, k, count(*) as c from W;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: b}}
- {send: A, event: {id: 3, k: z}, expect: {out: {insert: [{p: z, id: 3, k: z, c: 1}]}}}
- {send: A, event: {id: 4, k: a}, expect: {out: {insert: [{p: z, id: 4, k: z, c: 2}]}}}
- {query: 'select id, k from W', rows: [{id: 3, k: z}, {id: 4, k: z}]}
---
scenario: an insert inside an overlapping context reaches every partition
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx initiated by B as b terminated after 10 sec;
  context Cx create window W#keepall as A;
  context Cx insert into W select * from A(k = context.b.k);
  @name('out') context Cx select context.b.id as p, id, count(*) as c from W;
observe: [out]
steps:
- {send: B, event: {id: 1, k: a}}
- {send: B, event: {id: 2, k: b}}
- {send: A, event: {id: 10, k: a}, expect: {out: {insert: [{p: 1, id: 10, c: 1}, {p: 2, id: 10, c: 1}]}}}
- {send: A, event: {id: 11, k: b}, expect: {out: {insert: [{p: 1, id: 11, c: 2}, {p: 2, id: 11, c: 2}]}}}
- {send: A, event: {id: 12, k: c}}
- {query: 'select id, k from W', rows: [{id: 10, k: a}, {id: 11, k: b}, {id: 10, k: a}, {id: 11, k: b}]}
---
scenario: a merge inserts into its own partition alone
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx initiated by B as b terminated after 10 sec;
  context Cx create window W#keepall as A;
  context Cx on A(k = context.b.k) a merge W w where w.id = a.id when not matched then insert select *;
  @name('out') context Cx select context.b.id as p, id, count(*) as c from W;
observe: [out]
steps:
- {send: B, event: {id: 1, k: a}}
- {send: B, event: {id: 2, k: b}}
- {send: A, event: {id: 10, k: a}, expect: {out: {insert: [{p: 1, id: 10, c: 1}]}}}
- {query: 'select id, k from W', rows: [{id: 10, k: a}]}
---
scenario: a split inside an overlapping context reaches every partition
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx initiated by B as b terminated after 10 sec;
  context Cx create window W#keepall as A;
  context Cx on A(k = context.b.k) insert into W select * where id > 0;
  @name('out') context Cx select context.b.id as p, id, count(*) as c from W;
observe: [out]
steps:
- {send: B, event: {id: 1, k: a}}
- {send: B, event: {id: 2, k: b}}
- {send: A, event: {id: 10, k: a}, expect: {out: {insert: [{p: 1, id: 10, c: 1}, {p: 2, id: 10, c: 1}]}}}
- {query: 'select id, k from W', rows: [{id: 10, k: a}, {id: 10, k: a}]}
---
scenario: an insert inside a category context goes by the row
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx group id < 5 as lo, group id >= 5 as hi from A;
  context Cx create window W#keepall as A;
  context Cx insert into W select id + 5 as id, k, v, n from A;
  @name('out') context Cx select context.label as p, id, count(*) as c from W;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{p: hi, id: 6, c: 1}]}}}
- {send: A, event: {id: 7, k: a}, expect: {out: {insert: [{p: hi, id: 12, c: 2}]}}}
- {query: 'select id, k from W', rows: [{id: 6, k: a}, {id: 12, k: a}]}
---
scenario: an insert inside a hashed context goes by the row's hash
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx coalesce by hash_code(id) from A granularity 4 preallocate;
  context Cx create window W#keepall as A;
  context Cx insert into W select id + 1 as id, k, v, n from A;
  @name('out') context Cx select context.id as p, id, count(*) as c from W;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{p: 2, id: 2, c: 1}]}}}
- {send: A, event: {id: 2, k: a}, expect: {out: {insert: [{p: 3, id: 3, c: 1}]}}}
- {query: 'select id, k from W', rows: [{id: 2, k: a}, {id: 3, k: a}]}
---
scenario: an on-demand insert reaches every keyed partition
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A;
  context Cx create window W#keepall as A;
  context Cx insert into W select * from A;
  @name('out') context Cx select context.key1 as p, id, k, count(*) as c from W;
observe: [out]
steps:
- {query: 'insert into W select 8 as id, ''a'' as k', rows: []}
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{p: a, id: 1, k: a, c: 1}]}}}
- {send: A, event: {id: 2, k: b}, expect: {out: {insert: [{p: b, id: 2, k: b, c: 1}]}}}
- {query: 'insert into W select 9 as id, ''a'' as k', rows: [{id: 9, k: a, v: null, 'n': null}, {id: 9, k: a, v: null, 'n': null}], expect: {out: {insert: [{p: a, id: 9, k: a, c: 2}, {p: b, id: 9, k: a, c: 2}]}}}
- {send: A, event: {id: 3, k: a}, expect: {out: {insert: [{p: a, id: 3, k: a, c: 3}]}}}
- {query: 'select id, k from W', rows: [{id: 1, k: a}, {id: 9, k: a}, {id: 3, k: a}, {id: 2, k: b}, {id: 9, k: a}]}
- {query: 'context Cx insert into W select 10 as id, ''a'' as k', rows: [{id: 10, k: a, v: null, 'n': null}, {id: 10, k: a, v: null, 'n': null}], expect: {out: {insert: [{p: a, id: 10, k: a, c: 4}, {p: b, id: 10, k: a, c: 3}]}}}
- {query: 'select id, k from W', rows: [{id: 1, k: a}, {id: 9, k: a}, {id: 3, k: a}, {id: 10, k: a}, {id: 2, k: b}, {id: 9, k: a}, {id: 10, k: a}]}
---
scenario: an on-demand insert reaches every overlapping partition
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx initiated by B as b terminated after 10 sec;
  context Cx create window W#keepall as A;
  @name('out') context Cx select context.b.id as p, id, count(*) as c from W;
observe: [out]
steps:
- {send: B, event: {id: 1, k: a}}
- {send: B, event: {id: 2, k: b}}
- {query: 'insert into W select 9 as id, ''a'' as k', rows: [{id: 9, k: a, v: null, 'n': null}, {id: 9, k: a, v: null, 'n': null}], expect: {out: {insert: [{p: 1, id: 9, c: 1}, {p: 2, id: 9, c: 1}]}}}
- {send: B, event: {id: 3, k: a}}
- {query: 'select id, k from W', rows: [{id: 9, k: a}, {id: 9, k: a}]}
---
scenario: an on-demand insert reaches each partition's table
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A;
  context Cx create table T(id int primary key, k string);
  context Cx insert into T select id, k from A;
observe: []
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 2, k: b}}
- {query: 'insert into T select 9 as id, ''a'' as k', rows: []}
- {query: 'select id, k from T', rows: [{id: 1, k: a}, {id: 9, k: a}, {id: 2, k: b}, {id: 9, k: a}]}
---
scenario: a window of some of the columns is placed by its key
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A;
  context Cx create window W#keepall as select id, k from A;
  context Cx insert into W select id, 'b' as k from A;
  @name('out') context Cx select context.key1 as p, id, count(*) as c from W;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 7, k: b}, expect: {out: {insert: [{p: b, id: 7, c: 1}]}}}
- {send: A, event: {id: 8, k: a}, expect: {out: {insert: [{p: b, id: 8, c: 2}]}}}
- {query: 'select id, k from W', rows: [{id: 7, k: b}, {id: 8, k: b}]}
---
scenario: a window of some of the columns is placed by its key from outside
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx partition by k from A;
  context Cx create window W#keepall as select id, k from A;
  insert into W select id, k from B;
  @name('out') context Cx select context.key1 as p, id, count(*) as c from W;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 7, k: b}}
- {send: B, event: {id: 8, k: a}, expect: {out: {insert: [{p: a, id: 8, c: 1}]}}}
- {query: 'select id, k from W', rows: [{id: 8, k: a}]}
---
scenario: a row that fails the context's filter enters no partition
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A(id > 0);
  context Cx create window W#keepall as A;
  context Cx insert into W select id - 3 as id, k, v, n from A;
  @name('out') context Cx select context.key1 as p, id, count(*) as c from W;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 7, k: a}, expect: {out: {insert: [{p: a, id: 4, c: 1}]}}}
- {query: 'select id, k from W', rows: [{id: 4, k: a}]}
---
scenario: an insert reaches its key in each outer span
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx context O initiated by B as b terminated after 10 sec, context I partition by k from A;
  context Cx create window W#keepall as A;
  context Cx insert into W select * from A;
  @name('out') context Cx select context.O.b.id as p, context.I.key1 as pk, id, count(*) as c from W;
observe: [out]
steps:
- {send: B, event: {id: 1}}
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{p: 1, pk: a, id: 1, c: 1}]}}}
- {send: B, event: {id: 2}}
- {send: A, event: {id: 7, k: b}, expect: {out: {insert: [{p: 1, pk: b, id: 7, c: 1}, {p: 2, pk: b, id: 7, c: 1}, {p: 1, pk: b, id: 7, c: 2}, {p: 2, pk: b, id: 7, c: 2}]}}}
- {send: A, event: {id: 8, k: a}, expect: {out: {insert: [{p: 1, pk: a, id: 8, c: 2}, {p: 2, pk: a, id: 8, c: 1}, {p: 1, pk: a, id: 8, c: 3}, {p: 2, pk: a, id: 8, c: 2}]}}}
- {query: 'select id, k from W', rows: [{id: 1, k: a}, {id: 8, k: a}, {id: 8, k: a}, {id: 7, k: b}, {id: 7, k: b}, {id: 7, k: b}, {id: 7, k: b}, {id: 8, k: a}, {id: 8, k: a}]}
---
scenario: an insert reaches each span of its key
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx context I partition by k from A, context O initiated by A(id > 5) as b terminated after 10 sec;
  context Cx create window W#keepall as A;
  context Cx insert into W select * from A;
  @name('out') context Cx select context.O.b.id as p, context.I.key1 as pk, id, count(*) as c from W;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 7, k: b}, expect: {out: {insert: [{p: 7, pk: b, id: 7, c: 1}]}}}
- {send: A, event: {id: 8, k: a}, expect: {out: {insert: [{p: 8, pk: a, id: 8, c: 1}]}}}
- {send: A, event: {id: 9, k: a}, expect: {out: {insert: [{p: 8, pk: a, id: 9, c: 2}, {p: 9, pk: a, id: 9, c: 1}, {p: 8, pk: a, id: 9, c: 3}, {p: 9, pk: a, id: 9, c: 2}]}}}
- {send: A, event: {id: 2, k: a}, expect: {out: {insert: [{p: 8, pk: a, id: 2, c: 4}, {p: 9, pk: a, id: 2, c: 3}, {p: 8, pk: a, id: 2, c: 5}, {p: 9, pk: a, id: 2, c: 4}]}}}
- {send: A, event: {id: 3, k: b}, expect: {out: {insert: [{p: 7, pk: b, id: 3, c: 2}]}}}
- {query: 'select id, k from W', rows: [{id: 7, k: b}, {id: 3, k: b}, {id: 8, k: a}, {id: 9, k: a}, {id: 9, k: a}, {id: 2, k: a}, {id: 2, k: a}, {id: 9, k: a}, {id: 9, k: a}, {id: 2, k: a}, {id: 2, k: a}]}
---
scenario: an insert reaches each category of its row
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx group id < 5 as lo, group id < 9 as hi from A;
  context Cx create window W#keepall as A;
  context Cx insert into W select * from A;
  @name('out') context Cx select context.label as p, id, count(*) as c from W;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{p: lo, id: 1, c: 1}, {p: hi, id: 1, c: 1}, {p: lo, id: 1, c: 2}, {p: hi, id: 1, c: 2}]}}}
- {send: A, event: {id: 7, k: a}, expect: {out: {insert: [{p: hi, id: 7, c: 3}]}}}
- {query: 'select id, k from W', rows: [{id: 1, k: a}, {id: 1, k: a}, {id: 1, k: a}, {id: 1, k: a}, {id: 7, k: a}]}
---
scenario: a merge that inserts into another window reaches every partition
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx initiated by B as b terminated after 10 sec;
  context Cx create window W#keepall as A;
  context Cx create window V#keepall as A;
  context Cx on A(k = context.b.k) a merge W w where w.id = a.id when not matched then insert into V select *;
  @name('out') context Cx select context.b.id as p, id, count(*) as c from V;
observe: [out]
steps:
- {send: B, event: {id: 1, k: a}}
- {send: B, event: {id: 2, k: b}}
- {send: A, event: {id: 10, k: a}, expect: {out: {insert: [{p: 1, id: 10, c: 1}, {p: 2, id: 10, c: 1}]}}}
---
scenario: a partition that ends inserts into the others
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx initiated by B as b terminated after 10 sec;
  context Cx create window W#keepall as A;
  context Cx insert into W select * from A#lastevent output snapshot when terminated;
  @name('out') context Cx select context.b.id as p, id, count(*) as c from W;
observe: [out]
steps:
- {send: B, event: {id: 1, k: a}}
- {time: 1000}
- {send: B, event: {id: 2, k: b}}
- {send: A, event: {id: 10, k: a}}
- {time: 10000, expect: {out: {insert: [{p: 2, id: 10, c: 1}]}}}
- {time: 11000}
---
scenario: a pattern on a window sees a row once in each partition
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx initiated by B as b terminated after 10 sec;
  context Cx create window W#keepall as A;
  insert into W select * from A;
  @name('out') context Cx select context.b.id as p, w.id as id from pattern [every w=W];
observe: [out]
steps:
- {send: B, event: {id: 1, k: a}}
- {send: B, event: {id: 2, k: b}}
- {send: A, event: {id: 10, k: a}, expect: {out: {insert: [{p: 1, id: 10}, {p: 2, id: 10}]}}}
---
scenario: an insert into a table stays in its partition
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx initiated by B as b terminated after 10 sec;
  context Cx create table T(id int primary key, k string);
  context Cx insert into T select id, k from A(k = context.b.k);
observe: []
steps:
- {send: B, event: {id: 1, k: a}}
- {send: B, event: {id: 2, k: b}}
- {send: A, event: {id: 10, k: a}}
- {query: 'select * from T', rows: [{id: 10, k: a}]}
---
scenario: a category places a window of another type by its columns
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx group id < 5 as lo, group id >= 5 as hi from A;
  context Cx create window W#keepall as (id int, k string);
  context Cx insert into W select id + 5 as id, k from A;
  @name('out') context Cx select context.label as p, id, count(*) as c from W;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}, expect: {out: {insert: [{p: hi, id: 6, c: 1}]}}}
- {send: A, event: {id: 7, k: a}, expect: {out: {insert: [{p: hi, id: 12, c: 2}]}}}
- {query: 'select id, k from W', rows: [{id: 6, k: a}, {id: 12, k: a}]}
---
scenario: a window is placed by the keys of the type that it is modelled on
epl: |
  create schema Buy(buyer string, qty int);
  create schema Sell(seller string, qty int);
  create context Cx partition by buyer from Buy, seller from Sell;
  context Cx create window W#keepall as Sell;
  context Cx insert into W select 'b' as seller, qty from Buy;
  @name('out') context Cx select context.key1 as p, sum(qty) as c from W;
observe: [out]
steps:
- {send: Buy, event: {buyer: a, qty: 1}}
- {send: Buy, event: {buyer: b, qty: 2}, expect: {out: {insert: [{p: b, c: 2}]}}}
- {send: Buy, event: {buyer: a, qty: 4}, expect: {out: {insert: [{p: b, c: 6}]}}}
---
scenario: 'a reader outside the context hears each partition''s copy of a row'
epl: |
  create schema A(id int, k string, v double, n long);
  create schema B(id int, k string, v double, n long);
  create context Cx initiated by B as b terminated after 10 sec;
  context Cx create window W#length(1) as A;
  insert into W select * from A;
  @name('out') select irstream id, count(*) as c from W;
  @name('out1') select w.id as id from pattern [every w=W];
observe: [out, out1]
steps:
- {send: A, event: {id: 9}, expect: {out1: {insert: [{id: 9}]}}}
- {send: B, event: {id: 1, k: a}}
- {send: B, event: {id: 2, k: b}}
- {send: A, event: {id: 10, k: a}, expect: {out: {insert: [{id: 10, c: 1}, {id: 10, c: 2}]}, out1: {insert: [{id: 10}]}}}
- {send: A, event: {id: 11, k: a}, expect: {out: {insert: [{id: 11, c: 2}, {id: 11, c: 2}], remove: [{id: 10, c: 2}, {id: 10, c: 2}]}, out1: {insert: [{id: 11}]}}}
---
scenario: update istream changes a row before it is placed
epl: |
  create schema A(id int, k string, v double, n long);
  create context Cx partition by k from A;
  context Cx create window W#keepall as A;
  context Cx insert into W select * from A;
  update istream W set k = 'b';
  @name('out') context Cx select context.key1 as p, id from W;
observe: [out]
steps:
- {send: A, event: {id: 1, k: a}}
- {send: A, event: {id: 7, k: b}, expect: {out: {insert: [{p: b, id: 7}]}}}
- {send: A, event: {id: 8, k: a}, expect: {out: {insert: [{p: b, id: 8}]}}}
