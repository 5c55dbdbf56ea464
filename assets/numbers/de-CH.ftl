# Each file here holds the messages about numbers in which some regions differ from their language.
regions = de-CH de-LI it-CH
digit-group = ’
decimal-mark = .
