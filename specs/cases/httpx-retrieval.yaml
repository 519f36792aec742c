# Model-labelled: written from a reading of httpx 0.28.1, before any arm ran on them, and not changed since.
# Each task is a request as a user would file it. Expected are the files that doing it would have to change.
- id: redirect-keeps-api-key
  task: A custom X-Api-Key header is still sent after a redirect to another host. Drop it there, as is done for credentials.
  expected_files: [httpx/_client.py]
- id: relative-path-replaces-base
  task: With a base address of https://example.org/v1/, a request for /health should go to the root, not be appended to /v1/.
  expected_files: [httpx/_client.py]
- id: log-line-leaks-password
  task: The INFO line logged for every request prints the password when the address contains one. Mask it.
  expected_files: [httpx/_client.py]
- id: digest-auth-int
  task: Servers that offer only qop=auth-int make us raise NotImplementedError. Support it.
  expected_files: [httpx/_auth.py]
- id: empty-challenge-value
  task: We crash with IndexError when a 401 challenge has a field with nothing after the equals sign, while stripping its quotes.
  expected_files: [httpx/_utils.py]
- id: bearer-auth
  task: Add a BearerAuth class beside the other authentication schemes, and export it from the package.
  expected_files: [httpx/_auth.py, httpx/__init__.py]
- id: no-proxy-cidr
  task: NO_PROXY=10.0.0.0/8 should bypass the proxy for the whole address range, not for one address.
  expected_files: [httpx/_utils.py]
- id: socks4
  task: Accept socks4:// proxies. Today the scheme is refused with a ValueError.
  expected_files: [httpx/_config.py, httpx/_transports/default.py]
- id: client-certificate-ignored
  task: When verify is the path of a CA bundle, the client certificate is silently never loaded.
  expected_files: [httpx/_config.py]
- id: connection-lifetime
  task: Add a maximum lifetime for connections to the pool limits, and pass it on to the connection pool.
  expected_files: [httpx/_config.py, httpx/_transports/default.py]
- id: retries-everywhere
  task: Let Client and the top-level get, post and stream functions take a number of retries for failed connection attempts.
  expected_files: [httpx/_client.py, httpx/_api.py]
- id: tls-error
  task: Raise a new public TLSError, a kind of ConnectError, when the handshake fails in the underlying library.
  expected_files: [httpx/_exceptions.py, httpx/_transports/default.py, httpx/__init__.py]
- id: decompression-bomb
  task: A tiny compressed body can expand to gigabytes in one step. Cap how much each piece may inflate to.
  expected_files: [httpx/_decoders.py]
- id: line-separator
  task: iter_lines breaks server-sent events at U+2028. Split only at carriage returns and line feeds.
  expected_files: [httpx/_decoders.py]
- id: strict-text
  task: Invalid bytes in response.text turn into replacement characters. Give the response an option to raise instead.
  expected_files: [httpx/_decoders.py, httpx/_models.py]
- id: json-nan
  task: Sending a payload that holds float('nan') raises ValueError. Write it as null.
  expected_files: [httpx/_content.py]
- id: partly-read-file
  task: Uploading a file object that has already been read halfway announces its whole size as the length, and the server hangs.
  expected_files: [httpx/_utils.py, httpx/_content.py]
- id: async-upload
  task: Allow files opened with anyio in form uploads, read without blocking, and accept them in the type hints.
  expected_files: [httpx/_multipart.py, httpx/_types.py]
- id: upload-filename
  task: Attachments with non-ASCII names should also carry the filename* parameter in Content-Disposition.
  expected_files: [httpx/_multipart.py]
- id: link-with-equals
  task: Pagination links lose their parameters when a quoted title contains an equals sign.
  expected_files: [httpx/_models.py]
- id: cookie-in-repr
  task: Printing the headers hides Authorization but shows session cookies. Hide those too.
  expected_files: [httpx/_models.py]
- id: status-422
  task: RFC 9110 renamed 422 to Unprocessable Content. Use the new phrase, and keep the old name as an alias.
  expected_files: [httpx/_status_codes.py]
- id: ipv6-zone
  task: Link-local addresses with a zone, such as http://[fe80::1%25eth0]/, should be parsed and have their zone decoded.
  expected_files: [httpx/_urlparse.py]
- id: port-range
  task: An address with port 99999 is accepted and only fails on connecting. Reject it as invalid at once.
  expected_files: [httpx/_urlparse.py]
- id: spaces-in-query
  task: Spaces in query parameters are written as plus signs. Write them as %20.
  expected_files: [httpx/_urls.py]
- id: asgi-streaming
  task: When testing a Starlette app in process, nothing arrives until the app has finished its whole body. Hand chunks over as they come.
  expected_files: [httpx/_transports/asgi.py]
- id: wsgi-repeated-headers
  task: A Flask app called in process sees only the last of two headers with the same name. Join them.
  expected_files: [httpx/_transports/wsgi.py]
- id: mock-records
  task: The fake transport for tests should keep a list of the requests that it has handled.
  expected_files: [httpx/_transports/mock.py]
- id: cli-quiet
  task: Add a --quiet flag to the command line that hides the download progress bar.
  expected_files: [httpx/_main.py]
- id: query-method
  task: Add a query() shortcut for the HTTP QUERY method, on both clients and as an exported top-level function.
  expected_files: [httpx/_client.py, httpx/_api.py, httpx/__init__.py]
