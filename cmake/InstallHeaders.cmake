# Run at install time. Copies the headers that core/eigenface.h names from SOURCE to STAGE, with
# their includes under eigenface/, so that they cannot clash with a user's own core/ folder.
# The forwarding headers in core/released/ go where their release had them.
file(STRINGS ${SOURCE}/core/eigenface.h headers REGEX "^#include \"core/")
list(TRANSFORM headers REPLACE "^#include \"core/(.*)\"$" "\\1")
file(GLOB_RECURSE forwarding RELATIVE ${SOURCE}/core ${SOURCE}/core/released/*.h)
file(REMOVE_RECURSE ${STAGE})
foreach(header eigenface.h ${headers} ${forwarding})
  file(READ ${SOURCE}/core/${header} text)
  string(REPLACE "#include \"core/" "#include \"eigenface/" text "${text}")
  string(REGEX REPLACE "^released/" "" place ${header})
  file(WRITE ${STAGE}/${place} "${text}")
endforeach()
