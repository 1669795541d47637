scenario: five failures lock a user out for ten minutes
module: login-fraud.epl
observe: [verdict]
steps:
- {send: Login, event: {user: ann, address: 192.0.2.1, country: SE, passwordOk: false},
   expect: {verdict: {insert: [{request: null, action: deny, reason: wrong password}]}}}
- {send: Login, event: {user: ann, address: 192.0.2.1, country: SE, passwordOk: false},
   expect: {verdict: {insert: [{request: null, action: deny, reason: wrong password}]}}}
- {send: Login, event: {user: ann, address: 192.0.2.1, country: SE, passwordOk: false},
   expect: {verdict: {insert: [{request: null, action: deny, reason: wrong password}]}}}
- {send: Login, event: {user: ann, address: 192.0.2.1, country: SE, passwordOk: false},
   expect: {verdict: {insert: [{request: null, action: deny, reason: wrong password}]}}}
- {send: Login, event: {user: ann, address: 192.0.2.1, country: SE, passwordOk: true},
   expect: {verdict: {insert: [{request: null, action: allow, reason: null}]}}}
- {send: Login, event: {user: ann, address: 192.0.2.1, country: SE, passwordOk: false},
   expect: {verdict: {insert: [{request: null, action: deny, reason: wrong password}]}}}
- {send: Login, event: {user: ann, address: 192.0.2.1, country: SE, passwordOk: true},
   expect: {verdict: {insert: [{request: null, action: deny, reason: too many failures}]}}}
- {send: Login, event: {user: bob, address: 192.0.2.1, country: SE, passwordOk: true},
   expect: {verdict: {insert: [{request: null, action: allow, reason: null}]}}}
- {time: 600000}
- {send: Login, event: {user: ann, address: 192.0.2.1, country: SE, passwordOk: true},
   expect: {verdict: {insert: [{request: null, action: allow, reason: null}]}}}
---
scenario: an address that fails for three users is denied for all
module: login-fraud.epl
observe: [verdict]
steps:
- {send: Login, event: {user: ann, address: 198.51.100.7, country: SE, passwordOk: false},
   expect: {verdict: {insert: [{request: null, action: deny, reason: wrong password}]}}}
- {send: Login, event: {user: bob, address: 198.51.100.7, country: SE, passwordOk: false},
   expect: {verdict: {insert: [{request: null, action: deny, reason: wrong password}]}}}
- {send: Login, event: {user: cy, address: 198.51.100.7, country: SE, passwordOk: false},
   expect: {verdict: {insert: [{request: null, action: deny, reason: wrong password}]}}}
- {send: Login, event: {user: dee, address: 198.51.100.7, country: SE, passwordOk: true},
   expect: {verdict: {insert: [{request: null, action: deny, reason: address has failed for many users}]}}}
- {send: Login, event: {user: ann, address: 192.0.2.1, country: SE, passwordOk: true},
   expect: {verdict: {insert: [{request: null, action: allow, reason: null}]}}}
---
scenario: another country is challenged for two hours after an allowed login
module: login-fraud.epl
observe: [verdict]
steps:
- {send: Login, event: {user: ann, address: 192.0.2.1, country: SE, passwordOk: true},
   expect: {verdict: {insert: [{request: null, action: allow, reason: null}]}}}
- {send: Login, event: {user: ann, address: 198.51.100.7, country: BR, passwordOk: true},
   expect: {verdict: {insert: [{request: null, action: challenge, reason: new country}]}}}
- {send: Login, event: {user: ann, address: 198.51.100.7, country: BR, passwordOk: true},
   expect: {verdict: {insert: [{request: null, action: challenge, reason: new country}]}}}
- {time: 7200000}
- {send: Login, event: {user: ann, address: 198.51.100.7, country: BR, passwordOk: true},
   expect: {verdict: {insert: [{request: null, action: allow, reason: null}]}}}
