spring:
  main:
    banner-mode: off
  jpa:
    open-in-view: false
    properties.jakarta.persistence.validation.mode: none
  # An upload's body is a file, whatever content type it claims.
  mvc.formcontent.filter.enabled: false
  servlet.multipart.enabled: false
  lifecycle.timeout-per-shutdown-phase: 3s

server:
  # python-swat describes every column of a DataFrame in one header.
  max-http-request-header-size: 1MB
  tomcat:
    max-keep-alive-requests: -1
    # curl sends a filter such as ?where=x>1 as it was typed.
    relaxed-query-chars: ['"', '<', '>', '[', '\', ']', '^', '`', '{', '|', '}']
    # A client that is refused an upload reads the reason only after it has sent the rest.
    max-swallow-size: 2GB

management:
  health.diskspace.enabled: false

springdoc:
  api-docs.enabled: true
  writer-with-order-by-keys: true
  swagger-ui:
    enabled: true
    doc-expansion: list
    try-it-out-enabled: true
    default-models-expand-depth: -1
