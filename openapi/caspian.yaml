openapi: 3.1.0
info:
  description: "Press Authorize and sign in, create a session with PUT /cas/sessions,\
    \ and paste its id into any action. Each example works as it stands."
  title: Caspian
  version: "1"
servers:
- url: /
security:
- password: []
- token: []
tags:
- description: Users and tokens
  name: users
- description: "Start here: every action runs in a session"
  name: sessions
- description: The server and its nodes
  name: server
- description: "The server, and what it can do"
  name: builtins
- description: Sessions
  name: session
- description: Session options
  name: sessionProp
- description: Descriptive statistics
  name: simple
- description: "Caslibs, files and tables"
  name: table
paths:
  /SASLogon/oauth/token:
    post:
      operationId: createToken
      parameters:
      - in: query
        name: grant_type
        required: false
        schema:
          type: string
          default: password
      - in: query
        name: username
        required: true
        schema:
          type: string
      - in: query
        name: password
        required: true
        schema:
          type: string
      responses:
        "200":
          content:
            '*/*':
              schema:
                type: object
                additionalProperties: {}
          description: OK
      summary: Gives a bearer token for a user name and a password
      tags:
      - users
  /api/users:
    post:
      operationId: createUser
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewUser"
        required: true
      responses:
        "201":
          content:
            '*/*':
              schema:
                $ref: "#/components/schemas/User"
          description: Created
      summary: Creates a user; for administrators
      tags:
      - users
  /cas:
    get:
      operationId: describeServer
      responses:
        "200":
          content:
            '*/*':
              schema:
                $ref: "#/components/schemas/Server"
          description: OK
      summary: Describes the server
      tags:
      - server
  /cas/nodes:
    get:
      operationId: describeNodes
      responses:
        "200":
          content:
            '*/*':
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Node"
          description: OK
      summary: "Lists the nodes, with the memory that tables take on each"
      tags:
      - server
  /cas/sessions:
    get:
      operationId: listSessions
      responses:
        "200":
          content:
            '*/*':
              schema:
                type: array
                items:
                  type: string
                  format: uuid
          description: OK
      summary: Lists the ids of your sessions
      tags:
      - sessions
    post:
      operationId: createSession
      parameters:
      - in: query
        name: locale
        required: false
        schema:
          type:
          - string
          - "null"
      responses:
        "200":
          content:
            '*/*':
              schema:
                $ref: "#/components/schemas/Created"
          description: OK
      summary: Creates a session
      tags:
      - sessions
    put:
      operationId: createSession_1
      parameters:
      - in: query
        name: locale
        required: false
        schema:
          type:
          - string
          - "null"
      responses:
        "200":
          content:
            '*/*':
              schema:
                $ref: "#/components/schemas/Created"
          description: OK
      summary: Creates a session
      tags:
      - sessions
  /cas/sessions/{session}:
    delete:
      operationId: endSession
      parameters:
      - in: path
        name: session
        required: true
        schema:
          type: string
      responses:
        "200":
          content:
            '*/*':
              schema:
                $ref: "#/components/schemas/Created"
          description: OK
      summary: "Ends a session, and frees its tables"
      tags:
      - sessions
    get:
      operationId: describeSession
      parameters:
      - in: path
        name: session
        required: true
        schema:
          type: string
      responses:
        "200":
          content:
            '*/*':
              schema:
                $ref: "#/components/schemas/Described"
          description: OK
      summary: "Describes a session; 404 if it is unknown, 410 if it timed out"
      tags:
      - sessions
  /cas/sessions/{session}/actions/builtins.about:
    post:
      operationId: builtins.about
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Another name for serverStatus
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.actionSetInfo:
    post:
      operationId: builtins.actionSetInfo
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              type: object
              properties:
                extensions:
                  type: array
                  description: the action sets to describe; all if absent
                  items:
                    type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Lists the action sets
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.casCommon:
    post:
      operationId: builtins.casCommon
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              type: object
              properties:
                casOutTable:
                  $ref: "#/components/schemas/OutParam"
                  description: a table to write
                casTable:
                  $ref: "#/components/schemas/TableParam"
                  description: a table to read
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Declares the parameters that tables have in all actions; running it
        only checks them
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.echo:
    post:
      operationId: builtins.echo
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              numbers:
              - 1
              - 2
              text: hello
            schema:
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Returns its parameters
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.help:
    post:
      operationId: builtins.help
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              action: simple.summary
            schema:
              type: object
              properties:
                action:
                  type: string
                  description: the action to explain
                actionSet:
                  type: string
                  description: the action set to list; all if absent
                showHidden:
                  type: boolean
                  description: whether to include hidden actions; default false
                verbose:
                  type: boolean
                  description: whether the log explains nested parameters too; default
                    true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: "Lists actions, or explains the parameters of one"
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.httpAddress:
    post:
      operationId: builtins.httpAddress
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Gives the address at which the client reached the server
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.listActions:
    post:
      operationId: builtins.listActions
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              actionSet: simple
            schema:
              type: object
              properties:
                action:
                  type: string
                  description: the action to explain
                actionSet:
                  type: string
                  description: the action set to list; all if absent
                showHidden:
                  type: boolean
                  description: whether to include hidden actions; default false
                verbose:
                  type: boolean
                  description: whether the log explains nested parameters too; default
                    true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Another name for help
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.listNodes:
    post:
      operationId: builtins.listNodes
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Lists the nodes
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.loadActionSet:
    post:
      operationId: builtins.loadActionSet
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              actionSet: simple
            schema:
              type: object
              properties:
                actionSet:
                  type: string
                  description: the action set's name
              required:
              - actionSet
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Checks that an action set exists; all are always loaded
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.ping:
    post:
      operationId: builtins.ping
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: "Does nothing, to show that the server answers"
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.queryActionSet:
    post:
      operationId: builtins.queryActionSet
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              actionSet: simple
            schema:
              type: object
              properties:
                actionSet:
                  type: string
                  description: the action set's name
              required:
              - actionSet
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Says whether an action set is loaded
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.queryName:
    post:
      operationId: builtins.queryName
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              name: summary
            schema:
              type: object
              properties:
                name:
                  type: string
                  description: the name of an action or an action set
              required:
              - name
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Says which action or action set a name means
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.reflect:
    post:
      operationId: builtins.reflect
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              action: simple.numRows
            schema:
              type: object
              properties:
                action:
                  type: string
                  description: the one action to describe
                actionSet:
                  type: string
                  description: the action set to describe; all if absent
                showHidden:
                  type: boolean
                  description: whether to include hidden actions; default false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: "Describes the parameters of actions, for programs"
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.serverStatus:
    post:
      operationId: builtins.serverStatus
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Describes the server and its nodes
      tags:
      - builtins
  /cas/sessions/{session}/actions/builtins.userInfo:
    post:
      operationId: builtins.userInfo
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Describes the caller
      tags:
      - builtins
  /cas/sessions/{session}/actions/session.endSession:
    post:
      operationId: session.endSession
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: "Ends the session, and frees its tables and caslibs"
      tags:
      - session
  /cas/sessions/{session}/actions/session.listSessions:
    post:
      operationId: session.listSessions
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: "Lists your sessions, or everyone's for an administrator"
      tags:
      - session
  /cas/sessions/{session}/actions/session.sessionId:
    post:
      operationId: session.sessionId
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Gives the session's name and id
      tags:
      - session
  /cas/sessions/{session}/actions/session.sessionName:
    post:
      operationId: session.sessionName
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              name: exploring
            schema:
              type: object
              properties:
                name:
                  type: string
                  description: the new name
              required:
              - name
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Names the session
      tags:
      - session
  /cas/sessions/{session}/actions/session.sessionStatus:
    post:
      operationId: session.sessionStatus
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Describes the session
      tags:
      - session
  /cas/sessions/{session}/actions/session.setLocale:
    post:
      operationId: session.setLocale
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              locale: en_US
            schema:
              type: object
              properties:
                locale:
                  type: string
                  description: a locale such as en_US
              required:
              - locale
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Sets the session's locale
      tags:
      - session
  /cas/sessions/{session}/actions/session.timeout:
    post:
      operationId: session.timeout
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              time: 3600
            schema:
              type: object
              properties:
                time:
                  type: integer
                  format: int32
                  description: the seconds that it may be idle
              required:
              - time
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Sets how long the session may be idle before it ends
      tags:
      - session
  /cas/sessions/{session}/actions/sessionProp.getSessOpt:
    post:
      operationId: sessionProp.getSessOpt
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              name: caslib
            schema:
              type: object
              properties:
                name:
                  type: string
                  description: the option's name
              required:
              - name
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Gives the value of a session option
      tags:
      - sessionProp
  /cas/sessions/{session}/actions/sessionProp.setSessOpt:
    post:
      operationId: sessionProp.setSessOpt
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              caslib: casuser
              timeout: 3600
            schema:
              type: object
              properties:
                caslib:
                  type: string
                  description: the caslib to make active
                collate:
                  type: string
                  description: "the order of text: UCA as in a dictionary, MVA by\
                    \ byte"
                  enum:
                  - UCA
                  - MVA
                locale:
                  type: string
                  description: "a locale such as en_US; it is recorded, and changes\
                    \ no result"
                messageLevel:
                  type: string
                  description: the least important log lines to return
                  enum:
                  - ALL
                  - DEFAULT
                  - NOTE
                  - WARNING
                  - ERROR
                  - NONE
                metrics:
                  type: boolean
                  description: whether each action logs its time
                timeZone:
                  type: string
                  description: "the zone in which times are shown, such as Europe/Oslo"
                timeout:
                  type: integer
                  format: int32
                  description: the seconds that the session may be idle
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Sets session options
      tags:
      - sessionProp
  /cas/sessions/{session}/actions/simple.distinct:
    post:
      operationId: simple.distinct
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              table:
                caslib: Samples
                name: orders
            schema:
              type: object
              properties:
                attributes:
                  type: array
                  description: labels and formats for this action
                  items:
                    $ref: "#/components/schemas/ColumnParam"
                casOut:
                  $ref: "#/components/schemas/OutParam"
                  description: "a table to write the result to, in place of returning\
                    \ it"
                groupByLimit:
                  type: integer
                  format: int64
                  description: the most BY groups to allow
                includeMissing:
                  type: boolean
                  description: whether a missing value counts as a value; default
                    true
                inputs:
                  type: array
                  description: the columns to look at; all if absent
                  items:
                    $ref: "#/components/schemas/ColumnParam"
                maxNVals:
                  type: integer
                  format: int64
                  description: the count at which to stop; 0 for no limit; default
                    0
                table:
                  $ref: "#/components/schemas/TableParam"
                  description: the table to analyse
              required:
              - table
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Counts the distinct values and the missing values of columns
      tags:
      - simple
  /cas/sessions/{session}/actions/simple.freq:
    post:
      operationId: simple.freq
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              inputs:
              - Region
              - Channel
              table:
                caslib: Samples
                name: orders
            schema:
              type: object
              properties:
                attributes:
                  type: array
                  description: labels and formats for this action
                  items:
                    $ref: "#/components/schemas/ColumnParam"
                casOut:
                  $ref: "#/components/schemas/OutParam"
                  description: "a table to write the result to, in place of returning\
                    \ it"
                groupByLimit:
                  type: integer
                  format: int64
                  description: the most BY groups to allow
                includeMissing:
                  type: boolean
                  description: whether a missing value is a level; default true
                inputs:
                  type: array
                  description: the columns to count; all if absent
                  items:
                    $ref: "#/components/schemas/ColumnParam"
                raw:
                  type: boolean
                  description: whether levels are raw values rather than formatted
                    ones; default false
                table:
                  $ref: "#/components/schemas/TableParam"
                  description: the table to analyse
              required:
              - table
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Counts how often each value occurs
      tags:
      - simple
  /cas/sessions/{session}/actions/simple.numRows:
    post:
      operationId: simple.numRows
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              table:
                caslib: Samples
                name: orders
                where: Region = 'West'
            schema:
              type: object
              properties:
                table:
                  $ref: "#/components/schemas/TableParam"
                  description: the table to count
              required:
              - table
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Counts the rows that pass the filter
      tags:
      - simple
  /cas/sessions/{session}/actions/simple.summary:
    post:
      operationId: simple.summary
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              inputs:
              - Amount
              - Discount
              table:
                caslib: Samples
                groupBy:
                - Region
                name: orders
                where: Quantity > 1
            schema:
              type: object
              properties:
                attributes:
                  type: array
                  description: labels and formats for this action
                  items:
                    $ref: "#/components/schemas/ColumnParam"
                casOut:
                  $ref: "#/components/schemas/OutParam"
                  description: "a table to write the result to, in place of returning\
                    \ it"
                groupByLimit:
                  type: integer
                  format: int64
                  description: the most BY groups to allow
                inputs:
                  type: array
                  description: the columns to summarise; all numeric ones if absent
                  items:
                    $ref: "#/components/schemas/ColumnParam"
                subSet:
                  type: array
                  description: the statistics to compute; all if absent
                  items:
                    type: string
                    enum:
                    - MIN
                    - MAX
                    - "N"
                    - NMISS
                    - MEAN
                    - SUM
                    - STD
                    - STDERR
                    - VAR
                    - USS
                    - CSS
                    - CV
                    - TSTAT
                    - T
                    - PROBT
                    - SKEWNESS
                    - KURTOSIS
                table:
                  $ref: "#/components/schemas/TableParam"
                  description: the table to analyse
              required:
              - table
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Computes descriptive statistics of numeric columns
      tags:
      - simple
  /cas/sessions/{session}/actions/table.addCaslib:
    post:
      operationId: table.addCaslib
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              activeOnAdd: false
              name: scratch
              path: /tmp
            schema:
              type: object
              properties:
                activeOnAdd:
                  type: boolean
                  description: whether it becomes the active caslib; default true
                createDirectory:
                  type: boolean
                  description: whether to create the folder; default false
                dataSource:
                  type: object
                  description: its data source
                  properties:
                    srcType:
                      type: string
                      description: the kind of source; default PATH
                      enum:
                      - PATH
                description:
                  type: string
                  description: what it is for
                hidden:
                  type: boolean
                  description: whether listings leave it out; default false
                name:
                  type: string
                  description: the caslib's name
                path:
                  type: string
                  description: the absolute path of a folder on the server
                session:
                  type: boolean
                  description: "whether it ends with the session, rather than being\
                    \ global; default true"
                subDirectories:
                  type: boolean
                  description: whether files in subfolders can be reached; default
                    false
              required:
              - name
              - path
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Adds a caslib over a folder
      tags:
      - table
  /cas/sessions/{session}/actions/table.caslibInfo:
    post:
      operationId: table.caslibInfo
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example: {}
            schema:
              type: object
              properties:
                active:
                  type: boolean
                  description: whether to show only the active one; default false
                caslib:
                  type: string
                  description: the caslib; all if absent
                showHidden:
                  type: boolean
                  description: whether to list hidden ones; default false
                srcType:
                  type: string
                  description: the kind of source to show; default ALL
                  enum:
                  - ALL
                  - PATH
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Describes caslibs
      tags:
      - table
  /cas/sessions/{session}/actions/table.columnInfo:
    post:
      operationId: table.columnInfo
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              table:
                caslib: Samples
                name: orders
            schema:
              type: object
              properties:
                table:
                  $ref: "#/components/schemas/TableParam"
                  description: the table to describe
              required:
              - table
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Describes the columns of a table
      tags:
      - table
  /cas/sessions/{session}/actions/table.dropCaslib:
    post:
      operationId: table.dropCaslib
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              caslib: scratch
              quiet: true
            schema:
              type: object
              properties:
                caslib:
                  type: string
                  description: the caslib
                quiet:
                  type: boolean
                  description: whether a caslib that does not exist is no error; default
                    false
              required:
              - caslib
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Drops a caslib with its loaded tables; its files stay
      tags:
      - table
  /cas/sessions/{session}/actions/table.dropTable:
    post:
      operationId: table.dropTable
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              name: visits
              quiet: true
            schema:
              type: object
              properties:
                caslib:
                  type: string
                  description: its caslib; the active one if absent
                name:
                  type: string
                  description: the table
                quiet:
                  type: boolean
                  description: whether a table that does not exist is no error; default
                    false
              required:
              - name
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Drops a table from memory
      tags:
      - table
  /cas/sessions/{session}/actions/table.fetch:
    post:
      operationId: table.fetch
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              sortBy:
              - name: Amount
                order: DESCENDING
              table:
                caslib: Samples
                name: orders
              to: 5
            schema:
              type: object
              properties:
                fetchVars:
                  type: array
                  description: the columns to return; all if absent
                  items:
                    $ref: "#/components/schemas/ColumnParam"
                format:
                  type: boolean
                  description: whether to return formatted text; default false
                from:
                  type: integer
                  format: int64
                  description: "the first row, counted after filtering and sorting;\
                    \ default 1"
                index:
                  type: boolean
                  description: whether to add the row number as _Index_; default true
                maxRows:
                  type: integer
                  format: int64
                  description: "the most rows in each result table; the rest follow\
                    \ as Fetch1, Fetch2 and so on; default 1000"
                sortBy:
                  type: array
                  description: the columns to sort by; ties keep load order
                  items:
                    type: object
                    properties:
                      formatted:
                        type: string
                        description: what is compared; default RAW
                        enum:
                        - RAW
                      name:
                        type: string
                        description: the column
                      order:
                        type: string
                        description: its direction; missing values are lowest; default
                          ASCENDING
                        enum:
                        - ASCENDING
                        - DESCENDING
                    required:
                    - name
                table:
                  $ref: "#/components/schemas/TableParam"
                  description: the table to read
                to:
                  type: integer
                  format: int64
                  description: the last row; 20 rows are returned if absent
              required:
              - table
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Returns rows of a table
      tags:
      - table
  /cas/sessions/{session}/actions/table.fileInfo:
    post:
      operationId: table.fileInfo
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              caslib: Samples
            schema:
              type: object
              properties:
                caslib:
                  type: string
                  description: the caslib; the active one if absent
                includeDirectories:
                  type: boolean
                  description: whether to list folders too; default true
                path:
                  type: string
                  description: "a subfolder, or a file name in which % stands for\
                    \ any text"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Lists the files of a caslib
      tags:
      - table
  /cas/sessions/{session}/actions/table.loadTable:
    post:
      operationId: table.loadTable
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              casOut:
                name: weather
                replace: true
              caslib: Samples
              path: weather.csv
            schema:
              type: object
              properties:
                casOut:
                  $ref: "#/components/schemas/OutParam"
                  description: the table to create; named after the file if absent
                caslib:
                  type: string
                  description: the file's caslib; the active one if absent
                importOptions:
                  $ref: "#/components/schemas/ImportParam"
                  description: how to read the file
                path:
                  type: string
                  description: "the file, relative to its caslib"
                promote:
                  type: boolean
                  description: the same as casOut.promote; default false
                vars:
                  type: array
                  description: the columns to keep; all if absent
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                        description: the column's name
                    required:
                    - name
                where:
                  type: string
                  description: a SAS WHERE expression that selects the rows to keep
              required:
              - path
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Loads a file of a caslib into memory
      tags:
      - table
  /cas/sessions/{session}/actions/table.promote:
    post:
      operationId: table.promote
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              name: visits
              quiet: true
              replace: true
              targetLib: Public
            schema:
              type: object
              properties:
                caslib:
                  type: string
                  description: its caslib; the active one if absent
                drop:
                  type: boolean
                  description: whether the session table goes; default true
                durable:
                  type: boolean
                  description: "whether the table is kept on disk, and comes back\
                    \ after a restart; default true"
                name:
                  type: string
                  description: the session table
                quiet:
                  type: boolean
                  description: whether a table that does not exist is no error; default
                    false
                replace:
                  type: boolean
                  description: "whether to swap out a global table of that name, in\
                    \ one step; default false"
                target:
                  type: string
                  description: the global table's name; the same if absent
                targetLib:
                  type: string
                  description: the global table's caslib; the same if absent
              required:
              - name
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: "Gives a session table global scope, so that other sessions can use\
        \ it"
      tags:
      - table
  /cas/sessions/{session}/actions/table.queryCaslib:
    post:
      operationId: table.queryCaslib
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              caslib: Public
            schema:
              type: object
              properties:
                caslib:
                  type: string
                  description: the caslib
              required:
              - caslib
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Says whether a caslib exists
      tags:
      - table
  /cas/sessions/{session}/actions/table.tableExists:
    post:
      operationId: table.tableExists
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              caslib: Samples
              name: orders
            schema:
              type: object
              properties:
                caslib:
                  type: string
                  description: its caslib; the active one if absent
                name:
                  type: string
                  description: the table
              required:
              - name
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: "Says whether a table is loaded: 0 if not, 1 in session scope, 2 in\
        \ global scope"
      tags:
      - table
  /cas/sessions/{session}/actions/table.tableInfo:
    post:
      operationId: table.tableInfo
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      requestBody:
        content:
          application/json:
            example:
              caslib: Samples
            schema:
              type: object
              properties:
                caslib:
                  type: string
                  description: the caslib; the active one if absent
                name:
                  type: string
                  description: the table; all of the caslib if absent
                quiet:
                  type: boolean
                  description: whether a table that does not exist is no error; default
                    false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Describes loaded tables
      tags:
      - table
  /cas/sessions/{session}/actions/table.upload:
    put:
      operationId: table.upload
      parameters:
      - description: The id that PUT /cas/sessions gave
        in: path
        name: session
        required: true
        schema:
          type: string
      - description: "The parameters, as one line of JSON; builtins.help lists them"
        example: "{\"casOut\": {\"name\": \"visits\", \"replace\": true}, \"importOptions\"\
          : {\"fileType\": \"CSV\"}}"
        in: header
        name: JSON-Parameters
        schema:
          type: string
      requestBody:
        content:
          application/csv:
            example: |
              city,visits
              Oslo,12
              Lima,7
            schema:
              type: string
          application/octet-stream:
            schema:
              type: string
              format: binary
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Reply"
          description: The reply. Its disposition says whether the action succeeded.
      summary: Loads the request's body into memory
      tags:
      - table
  /cas/sessions/{session}/isIdle:
    get:
      operationId: isSessionIdle
      parameters:
      - in: path
        name: session
        required: true
        schema:
          type: string
      responses:
        "200":
          content:
            '*/*':
              schema:
                type: boolean
          description: OK
      summary: Says whether no action is running in a session
      tags:
      - sessions
components:
  schemas:
    ColumnParam:
      type: object
      properties:
        format:
          type: string
          description: "a format to use in place of its own, such as DOLLAR10.2"
        label:
          type: string
          description: a label to use in place of its own
        name:
          type: string
          description: the column's name
        nfd:
          type: integer
          format: int32
          description: the format's decimals; default 0
        nfl:
          type: integer
          format: int32
          description: the format's width; default 0
      required:
      - name
    Created:
      type: object
      properties:
        session:
          type: string
          format: uuid
    Described:
      type: object
      properties:
        id:
          type: string
          format: uuid
        idleTime:
          $ref: "#/components/schemas/IdleTime"
        isIdle:
          type: boolean
        name:
          type: string
        state:
          type: string
        user:
          type: string
        uuid:
          type: string
          format: uuid
    IdleTime:
      type: object
      properties:
        hours:
          type: integer
          format: int64
        minutes:
          type: integer
          format: int32
        seconds:
          type: integer
          format: int32
    ImportParam:
      type: object
      properties:
        delimiter:
          type: string
          description: the character between fields; found from the file if absent
        encoding:
          type: string
          description: the file's encoding; UTF-8 if absent
        fileType:
          type: string
          description: "CSV, or AUTO to go by the file's extension"
        getNames:
          type: boolean
          description: whether the first row holds the column names; default true
        locale:
          type: string
          description: "a locale such as de_DE, which fixes the decimal mark"
        stripBlanks:
          type: boolean
          description: whether to drop blanks around unquoted text
        varChars:
          type: boolean
          description: whether text is VARCHAR rather than CHAR; default true
        vars:
          type: array
          description: "settings for columns: a list in file order, or a map by column\
            \ name"
          items:
            type: object
            properties:
              format:
                type: string
                description: its format
              informat:
                type: string
                description: "how its numbers or dates are written, such as DDMMYY10."
              label:
                type: string
                description: its label
              length:
                type: integer
                format: int32
                description: "its least length, if it is text; default 0"
              name:
                type: string
                description: the column's name
              type:
                type: string
                description: its type; guessed if absent
                enum:
                - DOUBLE
                - CHAR
                - VARCHAR
    NewUser:
      type: object
      properties:
        groups:
          type: array
          items:
            type: string
        name:
          type: string
        password:
          type: string
    Node:
      type: object
      properties:
        address:
          type: string
        cores:
          type: integer
          format: int32
        local:
          type: boolean
        name:
          type: string
        tableBytes:
          type: integer
          format: int64
        uptimeMillis:
          type: integer
          format: int64
    OutParam:
      type: object
      properties:
        caslib:
          type: string
          description: its caslib; the active one if absent
        durable:
          type: boolean
          description: "whether a global table is kept on disk, and comes back after\
            \ a restart; default true"
        label:
          type: string
          description: its label
        name:
          type: string
          description: the table's name
        promote:
          type: boolean
          description: whether it has global scope; default false
        replace:
          type: boolean
          description: "whether to replace a table of that name in the same scope,\
            \ in one step; default false"
        replication:
          type: integer
          format: int32
          description: how many extra copies of each block to keep on other nodes;
            default 1
    Reply:
      type: object
      properties:
        changedResources:
          type: array
          items:
            type: string
        disposition:
          type: object
          properties:
            reason:
              type: string
            severity:
              type: string
              enum:
              - Normal
              - Warning
              - Error
            statusCode:
              type: integer
              format: int32
        log:
          type: string
        logEntries:
          type: array
          items:
            type: object
        metrics:
          type: object
        results:
          description: "Result tables and scalars, by name"
        status:
          type: integer
          format: int32
    Server:
      type: object
      properties:
        name:
          type: string
        nodeCount:
          type: integer
          format: int32
        state:
          type: string
    TableParam:
      type: object
      properties:
        caslib:
          type: string
          description: its caslib; the active one if absent
        groupBy:
          type: array
          description: the columns whose formatted values make the groups
          items:
            $ref: "#/components/schemas/ColumnParam"
        importOptions:
          $ref: "#/components/schemas/ImportParam"
          description: how to read the name if it is a file
        name:
          type: string
          description: "a loaded table, or else a file of the caslib"
        vars:
          type: array
          description: "the columns to use, in order; all if absent"
          items:
            $ref: "#/components/schemas/ColumnParam"
        where:
          type: string
          description: a SAS WHERE expression that selects rows
      required:
      - name
    User:
      type: object
      properties:
        groups:
          type: array
          items:
            type: string
        name:
          type: string
  securitySchemes:
    password:
      scheme: basic
      type: http
    token:
      scheme: bearer
      type: http
