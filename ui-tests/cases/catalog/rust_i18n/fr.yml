_version: 3
