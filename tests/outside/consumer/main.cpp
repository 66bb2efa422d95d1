void sink_a_fleet();

int main() { sink_a_fleet(); }
