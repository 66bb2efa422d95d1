# cmake -DINPUT=FILE -DOUTPUT=FILE -P Embed.cmake writes a file's bytes as a C++ string literal.
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${digits}")
file(WRITE ${OUTPUT} "\"${bytes}\"sv\n")
