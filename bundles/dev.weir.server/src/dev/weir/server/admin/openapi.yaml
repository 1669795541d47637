openapi: 3.1.0
info:
  title: Weir admin API
  version: "1"
  description: >
    Deploys and watches applications. A later release may add keys to any object, so ignore those that you do not know.
    The token in the home's file `token` allows everything. The one in `read-token` allows every GET, and queries that
    select.
servers:
  - url: http://127.0.0.1:9010
security:
  - token: []
paths:
  /health:
    get:
      summary: Whether the server answers
      security: []
      responses:
        "200":
          description: It does.
          content: {application/json: {schema: {type: object, properties: {status: {const: up}}}}}
  /metrics:
    get:
      summary: Counters and latency for Prometheus
      responses:
        "200": {description: The text format., content: {text/plain: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/openapi.yaml:
    get:
      summary: This file
      responses:
        "200": {description: The file., content: {application/yaml: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/server:
    get:
      summary: The server's version and memory
      responses:
        "200":
          description: The server.
          content: {application/json: {schema: {$ref: "#/components/schemas/ServerStatus"}}}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/server/stop:
    post:
      summary: Drain the queues and exit
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/log:
    get:
      summary: The last 500 lines of the log
      parameters:
        - {name: follow, in: query, schema: {type: boolean}, description: "Go on with each new line, one object a line."}
      responses:
        "200":
          description: The lines, oldest first.
          content:
            application/json: {schema: {type: array, items: {$ref: "#/components/schemas/LogEntry"}}}
            application/x-ndjson: {schema: {$ref: "#/components/schemas/LogEntry"}}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications:
    get:
      summary: Every application's status
      responses:
        "200":
          description: In alphabetical order.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/ApplicationStatus"}}}}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}:
    parameters: [{$ref: "#/components/parameters/name"}]
    get:
      summary: One application's status
      responses:
        "200":
          description: The status.
          content: {application/json: {schema: {$ref: "#/components/schemas/ApplicationStatus"}}}
        default: {$ref: "#/components/responses/Refused"}
    put:
      summary: Deploy or redeploy
      description: If this fails, the version that ran before still runs. Errors in the source give 422, with problems.
      parameters:
        - {name: dryRun, in: query, schema: {type: boolean}, description: Only say what would be kept and reset.}
        - {name: durable, in: query, schema: {type: boolean}, description: Make it durable. One that is durable stays so.}
        - name: backfill
          in: query
          schema: {type: string}
          description: How much history fills the new and changed statements, such as 2h, or all.
      requestBody:
        required: true
        description: The project's bundle, of at most 128 MiB.
        content: {application/java-archive: {}}
      responses:
        "200": {$ref: "#/components/responses/Deployed"}
        default: {$ref: "#/components/responses/Refused"}
    delete:
      summary: Undeploy
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/suspend:
    parameters: [{$ref: "#/components/parameters/name"}]
    post:
      summary: Hold the input back
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/resume:
    parameters: [{$ref: "#/components/parameters/name"}]
    post:
      summary: Run on, or try again to start an application that failed
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/versions:
    parameters: [{$ref: "#/components/parameters/name"}]
    get:
      summary: The versions that are kept
      responses:
        "200":
          description: Oldest first.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/StoredVersion"}}}}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/rollback:
    parameters: [{$ref: "#/components/parameters/name"}]
    post:
      summary: Return to an earlier version
      parameters:
        - {name: version, in: query, schema: {type: integer}, description: By default the one before the current.}
      responses:
        "200": {$ref: "#/components/responses/Deployed"}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/enable:
    parameters: [{$ref: "#/components/parameters/name"}, {$ref: "#/components/parameters/statement"}]
    post:
      summary: Switch a statement on
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/disable:
    parameters: [{$ref: "#/components/parameters/name"}, {$ref: "#/components/parameters/statement"}]
    post:
      summary: Switch a statement off
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/trace:
    parameters: [{$ref: "#/components/parameters/name"}, {$ref: "#/components/parameters/statement"}]
    put:
      summary: Switch a statement's tracing on or off
      parameters:
        - {name: events, in: query, required: true, schema: {type: integer, minimum: 0, maximum: 10000}, description: How many to keep. 0 is off.}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/why:
    parameters: [{$ref: "#/components/parameters/name"}, {$ref: "#/components/parameters/statement"}]
    get:
      summary: Where recent events stopped in a traced statement
      responses:
        "200":
          description: Oldest first.
          content: {application/json: {schema: {$ref: "#/components/schemas/Explanations"}}}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/events:
    parameters: [{$ref: "#/components/parameters/name"}]
    post:
      summary: Send events
      description: >
        Answers once the events have reached their sinks. A body with a row that cannot be read sends nothing. The
        file adapter's settings for reading, such as `dateOrder` and `decimal`, may be given as further parameters.
      parameters:
        - {name: type, in: query, required: true, schema: {type: string}}
        - {name: file, in: query, schema: {type: string}, description: What messages call the body.}
      requestBody:
        required: true
        description: At most 1 GiB. The content tells the format.
        content: {text/csv: {}, application/json: {}, application/x-ndjson: {}}
      responses:
        "200":
          description: How many were sent, and anything that the reader assumed or skipped.
          content:
            application/json:
              schema: {type: object, properties: {events: {type: integer}, notes: {type: array, items: {type: string}}}}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/query:
    parameters: [{$ref: "#/components/parameters/name"}]
    post:
      summary: Run an on-demand query on named windows and tables
      requestBody: {required: true, description: "EPL, of at most 1 MiB.", content: {text/plain: {schema: {type: string}}}}
      responses:
        "200": {description: The rows., content: {application/json: {schema: {type: array, items: {type: object}}}}}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/replay:
    parameters: [{$ref: "#/components/parameters/name"}]
    post:
      summary: Run new rules beside the deployed ones over a durable application's history
      description: One object a line, of which the last is a report that is done, or a failure. Hang up to stop it.
      parameters:
        - {name: file, in: query, schema: {type: string}, description: "Says that the body is a module, and names it."}
        - {name: replace, in: query, schema: {type: string}, description: The processor or module that it replaces.}
        - {name: from, in: query, schema: {type: integer}, description: "Epoch milliseconds, or if negative so long ago."}
        - {name: to, in: query, schema: {type: integer}, description: As from. By default now.}
        - {name: warmUp, in: query, schema: {type: integer}, description: Milliseconds before from. By default all.}
        - {name: pace, in: query, schema: {type: number}, description: "1 is the recorded pace, and 0 as fast as possible."}
        - {name: only, in: query, schema: {type: array, items: {type: string}}, description: The statements to compare.}
        - {name: all, in: query, schema: {type: boolean}, description: Whether to list the alerts that stay.}
        - {name: limit, in: query, schema: {type: integer}, description: How many alerts to list.}
      requestBody:
        required: true
        description: A project's bundle, or a module in UTF-8.
        content: {application/java-archive: {}, text/plain: {schema: {type: string}}}
      responses:
        "200":
          description: The alerts, and a report four times a second.
          content: {application/x-ndjson: {schema: {$ref: "#/components/schemas/ReplayLine"}}}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/tail:
    parameters: [{$ref: "#/components/parameters/name"}]
    get:
      summary: Follow events
      description: One object a line, until the application is undeployed. Skip empty lines.
      parameters:
        - {name: target, in: query, schema: {type: string}, description: A node or a statement. By default every processor.}
      responses:
        "200":
          description: The events.
          content: {application/x-ndjson: {schema: {$ref: "#/components/schemas/TailedEvent"}}}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/latency:
    parameters: [{$ref: "#/components/parameters/name"}]
    get:
      summary: Percentiles and traces
      responses:
        "200":
          description: Since the last reset.
          content: {application/json: {schema: {$ref: "#/components/schemas/LatencyReport"}}}
        default: {$ref: "#/components/responses/Refused"}
    delete:
      summary: Start measuring afresh
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/applications/{name}/latency/mode:
    parameters: [{$ref: "#/components/parameters/name"}]
    put:
      summary: Switch the mode
      parameters:
        - {name: mode, in: query, required: true, schema: {enum: [histogram, sampled, full]}}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/streams:
    get:
      summary: The named streams
      responses:
        "200":
          description: In alphabetical order.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/StreamStatus"}}}}
        default: {$ref: "#/components/responses/Refused"}
  /api/v1/streams/{name}:
    parameters: [{name: name, in: path, required: true, schema: {type: string}, description: The stream.}]
    get:
      summary: One page of a stream, oldest event first
      parameters:
        - {name: from, in: query, schema: {type: string, default: last}, description: "An event's number, first or last."}
        - {name: count, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 20}}
        - {name: format, in: query, schema: {enum: [json, atom]}, description: Overrides the Accept header.}
        - {name: wait, in: query, schema: {type: integer}, description: "Seconds, up to 120, to wait for something new."}
        - {name: Prefer, in: header, schema: {type: string}, description: "wait=N does what the parameter does."}
        - {name: If-None-Match, in: header, schema: {type: string}}
      responses:
        "200":
          description: The page. A full one that was asked for by number may be cached for ever.
          headers: {ETag: {schema: {type: string}}}
          content:
            application/json: {schema: {$ref: "#/components/schemas/Page"}}
            application/atom+xml: {schema: {type: string}}
        "304": {description: The client has this page already.}
        "410": {$ref: "#/components/responses/Refused"}
        default: {$ref: "#/components/responses/Refused"}
    post:
      summary: Append events, all or none, and make the stream if need be
      parameters:
        - {name: Expected-Version, in: header, schema: {type: integer}, description: The number that the first is to get.}
        - {name: Idempotency-Key, in: header, schema: {type: string, maxLength: 200}}
      requestBody:
        description: Up to 1 MiB.
        content:
          application/json:
            schema:
              oneOf:
                - {$ref: "#/components/schemas/NewEvent"}
                - {type: array, items: {$ref: "#/components/schemas/NewEvent"}}
          application/x-ndjson: {schema: {$ref: "#/components/schemas/NewEvent"}}
      responses:
        "201":
          description: The events are on disk.
          content: {application/json: {schema: {$ref: "#/components/schemas/AppendResult"}}}
        "200":
          description: An earlier request with this key appended them.
          content: {application/json: {schema: {$ref: "#/components/schemas/AppendResult"}}}
        "409":
          description: The stream is at another version.
          headers: {Current-Version: {schema: {type: integer}}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Refusal"}}}
        default: {$ref: "#/components/responses/Refused"}
    delete:
      summary: Delete a stream that no channel is being recorded as
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Refused"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  parameters:
    name: {name: name, in: path, required: true, schema: {type: string}, description: The application.}
    statement: {name: statement, in: query, required: true, schema: {type: string}, description: NAME or PROCESSOR.NAME.}
  responses:
    Done: {description: Done., content: {application/json: {schema: {type: object}}}}
    Deployed:
      description: What became of the statements.
      content: {application/json: {schema: {$ref: "#/components/schemas/Deployment"}}}
    Refused:
      description: >
        400 a malformed request or bundle; 401 no valid token; 403 the read-only token, or a foreign Host or Origin;
        404 no such application; 409 not running or not durable; 413 too large; 422 the source, the events or the application's state
        is at fault; 429 too many followers or replays.
      content: {application/json: {schema: {$ref: "#/components/schemas/Refusal"}}}
  schemas:
    AppendResult:
      type: object
      properties:
        first: {type: integer}
        version: {type: integer}
        repeated: {type: boolean}
    ApplicationStatus:
      type: object
      properties:
        name: {type: string}
        state: {enum: [running, suspended, failed]}
        reason: {type: [string, "null"]}
        version: {type: integer}
        deployedMs: {type: integer}
        nodes: {type: array, items: {$ref: "#/components/schemas/NodeStatus"}}
        connections: {type: array, items: {$ref: "#/components/schemas/ConnectionStatus"}}
        inputTypes: {type: array, items: {$ref: "#/components/schemas/TypeDescription"}}
        faults: {type: array, items: {$ref: "#/components/schemas/Fault"}}
        journal: {oneOf: [{$ref: "#/components/schemas/JournalStatus"}, {type: "null"}]}
    JournalStatus:
      type: object
      properties:
        id: {type: string}
        sizeBytes: {type: integer}
        firstRecord: {type: integer}
        nextRecord: {type: integer}
        refusal: {type: [string, "null"]}
        sequences: {type: object, additionalProperties: {type: integer}}
        snapshot: {$ref: "#/components/schemas/SnapshotStatus"}
        replayedRecords: {type: integer}
        recoveryMs: {type: integer}
    SnapshotStatus:
      type: object
      properties:
        takenMs: {type: integer}
        sizeBytes: {type: integer}
        pauseNs: {type: integer}
        longestPauseNs: {type: integer}
    Bucket:
      type: object
      properties:
        fromNs: {type: integer}
        toNs: {type: integer}
        count: {type: integer}
    BudgetCheck:
      type: object
      properties:
        percentile: {type: number}
        limitNs: {type: integer}
        actualNs: {type: integer}
    Cause:
      type: object
      properties:
        kind: {enum: [collection, safepoint, lock, io, sleep, queue, work, unexplained]}
        node: {type: [string, "null"]}
        durationNs: {type: integer}
        detail: {type: string}
        stack: {type: array, items: {type: string}}
    Column:
      type: object
      properties:
        name: {type: string}
        type: {type: string}
    ConnectionStatus:
      type: object
      properties:
        from: {type: string}
        to: {type: string}
        events: {type: integer}
    Deployment:
      type: object
      properties:
        application: {type: string}
        version: {type: integer}
        dryRun: {type: boolean}
        kept: {type: array, items: {type: string}}
        reset: {type: array, items: {type: string}}
        added: {type: array, items: {type: string}}
        removed: {type: array, items: {type: string}}
        warnings: {type: array, items: {$ref: "#/components/schemas/Problem"}}
        filled: {type: array, items: {type: string}}
    Explanation:
      type: object
      properties:
        timeMs: {type: integer}
        event: {type: string}
        stage: {type: string}
        reason: {type: string}
        outputs: {type: array, items: {$ref: "#/components/schemas/Output"}}
    Explanations:
      type: object
      properties:
        tracing: {type: boolean}
        events: {type: array, items: {$ref: "#/components/schemas/Explanation"}}
    Output:
      type: object
      properties:
        row: {type: string}
        events: {type: array, items: {type: string}}
    Fault:
      type: object
      properties:
        timeMs: {type: integer}
        node: {type: string}
        statement: {type: [string, "null"]}
        message: {type: string}
        event: {type: [string, "null"]}
        stack: {type: array, items: {type: string}}
    Hop:
      type: object
      properties:
        node: {type: string}
        kind: {type: string}
        statement: {type: [string, "null"]}
        thread: {type: string}
        enterNs: {type: integer}
        exitNs: {type: integer}
    Interval:
      type: object
      properties:
        timeMs: {type: integer}
        count: {type: integer}
        p50Ns: {type: integer}
        p99Ns: {type: integer}
        maxNs: {type: integer}
    LatencyReport:
      type: object
      properties:
        format: {type: integer}
        application: {type: string}
        mode: {enum: [histogram, sampled, full]}
        startedMs: {type: integer}
        elapsedMs: {type: integer}
        paths: {type: array, items: {$ref: "#/components/schemas/PathLatency"}}
        traces: {type: array, items: {$ref: "#/components/schemas/Trace"}}
        pauses: {type: array, items: {$ref: "#/components/schemas/Pause"}}
    LogEntry:
      type: object
      properties:
        timeMs: {type: integer}
        level: {type: string}
        source: {type: string}
        message: {type: string}
    NewEvent:
      type: object
      required: [type, data]
      properties:
        type: {type: string}
        data: {type: object}
    NodeStatus:
      type: object
      properties:
        name: {type: string}
        kind: {type: string}
        detail: {type: string}
        in: {type: integer}
        out: {type: integer}
        errors: {type: integer}
        dropped: {type: integer}
        queued: {type: integer}
        capacity: {type: integer}
        stateBytes: {type: integer}
        settings: {type: object, additionalProperties: {type: string}}
        statements: {type: array, items: {$ref: "#/components/schemas/StatementCounters"}}
    Page:
      type: object
      properties:
        stream: {type: string}
        from: {type: integer}
        full: {type: boolean}
        links: {type: object, propertyNames: {enum: [self, first, last, previous, next]}, additionalProperties: {type: string}}
        entries:
          type: array
          items:
            type: object
            properties: {number: {type: integer}, time: {type: integer}, type: {type: string}, data: {type: object}}
    PathLatency:
      type: object
      properties:
        from: {type: string}
        to: {type: string}
        count: {type: integer}
        meanNs: {type: integer}
        p50Ns: {type: integer}
        p99Ns: {type: integer}
        p999Ns: {type: integer}
        p9999Ns: {type: integer}
        maxNs: {type: integer}
        histogram: {type: array, items: {$ref: "#/components/schemas/Bucket"}}
        intervals: {type: array, items: {$ref: "#/components/schemas/Interval"}}
        sinceDue: {oneOf: [{$ref: "#/components/schemas/Summary"}, {type: "null"}]}
        budgets: {type: array, items: {$ref: "#/components/schemas/BudgetCheck"}}
    Pause:
      type: object
      properties:
        timeMs: {type: integer}
        durationNs: {type: integer}
        name: {type: string}
    Problem:
      type: object
      properties:
        file: {type: string}
        line: {type: integer}
        column: {type: integer}
        severity: {type: string}
        code: {type: string}
        message: {type: string}
    Refusal:
      type: object
      properties:
        message: {type: string}
        problems: {type: array, items: {$ref: "#/components/schemas/Problem"}}
    ReplayLine:
      type: object
      properties:
        alert: {$ref: "#/components/schemas/ReplayedAlert"}
        report: {$ref: "#/components/schemas/ReplayReport"}
        failure: {type: string}
    ReplayedAlert:
      type: object
      properties:
        change: {enum: [appears, vanishes, stays]}
        statement: {type: string}
        stream: {enum: [insert, remove]}
        time: {type: integer}
        row: {type: object}
    ReplayReport:
      type: object
      properties:
        done: {type: boolean}
        startMs: {type: integer}
        fromMs: {type: integer}
        toMs: {type: integer}
        reachedMs: {type: integer}
        warmUpEvents: {type: integer}
        events: {type: integer}
        tookMs: {type: integer}
        statements: {type: array, items: {$ref: "#/components/schemas/Counts"}}
        notes: {type: array, items: {type: string}}
    Counts:
      type: object
      properties:
        statement: {type: string}
        file: {type: string}
        line: {type: integer}
        stay: {type: integer}
        appear: {type: integer}
        vanish: {type: integer}
    ServerStatus:
      type: object
      properties:
        version: {type: string}
        pid: {type: integer}
        startedMs: {type: integer}
        heapUsedBytes: {type: integer}
        heapMaxBytes: {type: integer}
    StatementCounters:
      type: object
      properties:
        name: {type: string}
        enabled: {type: boolean}
        reason: {type: [string, "null"]}
        in: {type: integer}
        out: {type: integer}
        errors: {type: integer}
        stateRows: {type: integer}
        stateBytes: {type: integer}
        timeShare: {type: number}
        growing: {type: boolean}
    StoredVersion:
      type: object
      properties:
        version: {type: integer}
        deployedMs: {type: integer}
        current: {type: boolean}
    StreamStatus:
      type: object
      properties:
        name: {type: string}
        first: {type: integer}
        version: {type: integer}
        sizeBytes: {type: integer}
        failure: {type: [string, "null"]}
    Summary:
      type: object
      properties:
        count: {type: integer}
        meanNs: {type: integer}
        p50Ns: {type: integer}
        p99Ns: {type: integer}
        p999Ns: {type: integer}
        p9999Ns: {type: integer}
        maxNs: {type: integer}
    TailedEvent:
      type: object
      properties:
        node: {type: string}
        statement: {type: string}
        stream: {type: string}
        time: {type: integer}
        row: {type: object}
        skipped: {type: integer}
    Trace:
      type: object
      properties:
        from: {type: string}
        to: {type: string}
        timeMs: {type: integer}
        totalNs: {type: integer}
        event: {type: object, additionalProperties: {type: string}}
        hops: {type: array, items: {$ref: "#/components/schemas/Hop"}}
        sampled: {type: boolean}
        cause: {oneOf: [{$ref: "#/components/schemas/Cause"}, {type: "null"}]}
    TypeDescription:
      type: object
      properties:
        name: {type: string}
        columns: {type: array, items: {$ref: "#/components/schemas/Column"}}
