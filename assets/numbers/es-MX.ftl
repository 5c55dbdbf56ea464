regions = es-419 es-CU es-DO es-GT es-HN es-MX es-NI es-PA es-PE es-PR es-SV es-US
digit-group = ,
decimal-mark = .
least-grouped = 1000
