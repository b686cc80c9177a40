// Go needs ProcessPrng from bcryptprimitives.dll, which Wine 8 lacks. This stands in for it, in the tests alone.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
