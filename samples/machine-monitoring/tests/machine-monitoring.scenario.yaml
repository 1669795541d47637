scenario: three readings in a row above a machine's rating raise one alarm
module: machine-monitoring.epl
lookups:
- {database: plant, with: [kiln], rows: [{maxCelsius: 200}]}
- {database: plant, rows: []}
observe: [overheated]
steps:
- {send: Reading, event: {machine: press, celsius: 99}}
- {send: Reading, event: {machine: press, celsius: 80}}
- {send: Reading, event: {machine: press, celsius: 91}}
- {send: Reading, event: {machine: kiln, celsius: 150}}
- {send: Reading, event: {machine: kiln, celsius: 150}}
- {send: Reading, event: {machine: kiln, celsius: 150}}
- {send: Reading, event: {machine: press, celsius: 95}}
- {send: Reading, event: {machine: press, celsius: 93}, expect: {overheated: {insert: [
    {machine: press, kind: overheated, celsius: 95.0, time: 0}]}}}
- {send: Reading, event: {machine: press, celsius: 97}}
---
scenario: a machine that says nothing for two minutes raises an alarm
module: machine-monitoring.epl
lookups: [{database: plant, rows: []}]
observe: [silent]
steps:
- {send: Reading, event: {machine: press, celsius: 70}}
- {send: Reading, event: {machine: kiln, celsius: 60}}
- {time: 100000}
- {send: Reading, event: {machine: kiln, celsius: 61}}
- {time: 120000, expect: {silent: {insert: [{machine: press, kind: silent, celsius: 70.0, time: 120000}]}}}
---
scenario: each minute sums up the machines that were heard in it
module: machine-monitoring.epl
lookups: [{database: plant, rows: []}]
observe: [summary]
steps:
- {send: Reading, event: {machine: press, celsius: 70}}
- {send: Reading, event: {machine: press, celsius: 80}}
- {time: 60000, expect: {summary: {insert: [{machine: press, mean: 75.0, peak: 80.0, time: 60000}]}}}
- {time: 180000}
