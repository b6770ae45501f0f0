// Runs the testlib checker in original.h as an ICPC output validator.
#define OK_EXIT_CODE 42
#define WA_EXIT_CODE 43
#define PE_EXIT_CODE 43
#define DIRT_EXIT_CODE 43
#define UNEXPECTED_EOF_EXIT_CODE 43
#include "testlib.h"

#include <cstdio>
#include <string>

// The arguments are INPUT ANSWER FEEDBACK_FOLDER, and the output comes on standard input.
static void registerIcpcChecker(int, char* argv[]) {
    static std::string output = std::string(argv[3]) + "/output.txt";
    static std::string message = std::string(argv[3]) + "/judgemessage.txt";
    std::FILE* copy = std::fopen(output.c_str(), "wb");
    if (!copy) std::exit(1);
    char buffer[1 << 16];
    for (size_t count; (count = std::fread(buffer, 1, sizeof buffer, stdin)) > 0;) {
        if (std::fwrite(buffer, 1, count, copy) != count) std::exit(1);
    }
    if (std::fclose(copy) != 0) std::exit(1);
    static char* arguments[] = {argv[0], argv[1], &output[0], argv[2], &message[0], nullptr};
    registerTestlibCmd(5, arguments);
}

#define registerTestlibCmd registerIcpcChecker
#include "original.h"
