scenario: the metals desk hears of a 3% move in its own symbols only
module: moves.epl
params: {symbols: [AU, AG], limit: 2}
observe: [move]
steps:
- {send: Quote, event: {symbol: AU, price: 100}}
- {send: Quote, event: {symbol: CL, price: 100}}
- {send: Quote, event: {symbol: AU, price: 103}, expect: {move: {insert: [{symbol: AU, before: 100.0, price: 103.0}]}}}
- {send: Quote, event: {symbol: CL, price: 103}}
---
scenario: the energy desk lets a 3% move pass
module: moves.epl
params: {symbols: [CL, NG], limit: 5}
observe: [move]
steps:
- {send: Quote, event: {symbol: CL, price: 100}}
- {send: Quote, event: {symbol: CL, price: 103}}
- {send: Quote, event: {symbol: CL, price: 97}, expect: {move: {insert: [{symbol: CL, before: 103.0, price: 97.0}]}}}
