"""How much the table takes from a device."""

MOST_JSON_BYTES = 64_000
DEEPEST_JSON = 10
MOST_PHOTO_BYTES = 41_000_000
MOST_IMPORT_BYTES = 150_000_000

MOST_STREAMS = 16
STREAM_SECONDS = 120.0
"""A sleeping tablet may never close its stream, so each one ends by itself."""

MOST_WRONG_CODES = 5
WRONG_CODE_SECONDS = 60.0
MOST_WAITING_DEVICES = 32
