regions = pt-AO pt-CV pt-GW pt-MO pt-MZ pt-PT pt-ST pt-TL
digit-group = {"\u00A0"}
least-grouped = 10000
# The long scale: a bilião is a million millions. Millions are named as in Brazil.
ten-to-9 = { $n } mil milhões
ten-to-12 = { PLURAL($n) ->
    [1] { $n } bilião
   *[other] { $n } biliões
}
ten-to-15 = { $n } mil biliões
ten-to-18 = { PLURAL($n) ->
    [1] { $n } trilião
   *[other] { $n } triliões
}
ten-to-21 = { $n } mil triliões
ten-to-24 = { PLURAL($n) ->
    [1] { $n } quatrilião
   *[other] { $n } quatriliões
}
ten-to-27 = { $n } mil quatriliões
ten-to-30 = { PLURAL($n) ->
    [1] { $n } quintilião
   *[other] { $n } quintiliões
}
ten-to-33 = { $n } mil quintiliões
ten-to-36 = { PLURAL($n) ->
    [1] { $n } sextilião
   *[other] { $n } sextiliões
}
