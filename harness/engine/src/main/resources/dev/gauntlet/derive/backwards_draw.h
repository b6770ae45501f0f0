// Draws values by the rules of a plan.
//
// A value depends only on the seed, its place in the input, and how often its record has been
// refused. So the next run can draw the refused records again, and keep all the others.
#pragma once
#include "backwards_pattern.h"

namespace backwards {

// A line of up to this many values is one record. In a longer one, each further value is a record.
const int MAX_RECORD_VALUES = 12;
// Once a list has this many items, its final size is estimated.
const Int ITEMS_TO_ESTIMATE = 2048;

class Drawer {
 public:
  void read_plan() {
    seed = next_number(), attempt = next_number(), max_bytes = next_number();
    lines_before_end = next_number();
    last_line.read(next_text);
    last_line_site = next_number();
    for (Int rules = next_number(); rules > 0; rules--) {
      Site& site = sites[next_number()];
      site.rule.read();
      site.has_rule = true;
    }
    redrawn.read(next_number);
  }

  Int number(int id, Int min, Int max) {
    Site& site = begin_value(id);
    if (last_line_index >= 0) return std::atoll(next_of_last_line().c_str());
    const Rule& rule = site.rule;
    Int columns = count(rule.columns), rows = count(rule.rows);
    Int width = columns > 0 ? columns : 1;
    begin_item(site, rows * width);
    if (site.index == 0) site.min = min, site.max = max;
    Random random(mix(mix(mix(seed + attempt, record), retries), column));
    // An edge is never drawn again, since that would break its tree or repeat another edge.
    Int value = rule.partner       ? draw_edge(site, min, rows * width)
                : site.has_pending ? site.pending
                                   : related(site, min, max, rows, width, random);
    site.has_pending = false;
    site.index++;
    return value;
  }

  std::string text(int id, Pattern& pattern) {
    Site& site = begin_value(id);
    if (last_line_index >= 0) return next_of_last_line();
    begin_item(site, count(site.rule.rows));
    Random random(mix(mix(mix(seed + attempt, record), retries), column));
    std::string text = draw_text(site, pattern, random);
    if (site.rule.is_copied) {
      if (!site.history) site.history = new std::vector<std::string>;
      site.history->push_back(text);
    }
    site.index++;
    return text;
  }

  void end_line() { line++, column = 0; }

  bool at_end() { return column == 0 && ++end_checks > lines_before_end; }

  // Notes that the validator refuses the latest record, and goes on to find the other such records.
  void refuse_record() {
    if (record_is_header) reply("REFUSED_HEADER");
    if (record == last_refused) {
      // So many failures without a read come from a check of the whole input.
      if (++refusals_in_a_row > MAX_RECORD_VALUES) refuse();
      return;
    }
    last_refused = record, refusals_in_a_row = 0;
    refused += to_text(record);
    refused += '\n';
  }

  void reply_if_refused() {
    // If only the last record is refused again and again, the check is one of the whole input.
    if (retries >= 2 && refused == to_text(record) + '\n') refuse();
    if (!refused.empty()) reply("REFUSED_RECORDS", refused);
  }

 private:
  Bits seed;
  Int attempt, max_bytes, lines_before_end, last_line_site;
  List<std::string> last_line;
  List<Int> redrawn;  // sorted; a record is listed once for each time that it was refused

  Int line = 0, column = 0, record = -1, retries = 0, next_redrawn = 0;
  Int end_checks = 0, last_line_index = -1, last_refused = -1, refusals_in_a_row = 0;
  Int block_start_bytes[MAX_SITES];
  bool record_is_header = false;
  std::string refused;

  static Int count(const Link& link) {
    Wide value = link.site ? sites[link.site].value : 0;
    if (link.times) value *= sites[link.times].value;
    if (link.plus) value += sites[link.plus].value;
    return limit(limit(value, 0, UNBOUNDED_LENGTH) * link.factor + link.offset, 0, UNBOUNDED_LENGTH);
  }

  Site& begin_value(int id) {
    if (static_cast<Int>(output.size()) > max_bytes) reply("TOO_LARGE");
    Site& site = sites[id];
    if (!site.has_rule) site.rule = sites[0].rule, site.has_rule = true;
    if (id == last_line_site && column == 0 && site.reads == lines_before_end) last_line_index = 0;
    Int current = line << 32 | (column < MAX_RECORD_VALUES ? 0 : column);
    if (current != record) {
      record = current, retries = 0, record_is_header = false;
      for (; next_redrawn < redrawn.size && redrawn.items[next_redrawn] <= record; next_redrawn++) {
        retries += redrawn.items[next_redrawn] == record;
      }
    }
    record_is_header |= site.rule.role != ITEM && site.reads == 0;
    column++;
    return site;
  }

  // Starts a new list or grid after the last item of one, and stops early if it will be too large.
  void begin_item(Site& site, Int items) {
    if (items > 0 && site.index >= items) site.index = site.pairs = 0, site.block++;
    Int& start = block_start_bytes[&site - sites];
    if (site.index == 0) start = output.size();
    Wide bytes = output.size() - start;
    if (site.index == ITEMS_TO_ESTIMATE && bytes * items / site.index > max_bytes) {
      reply("TOO_LARGE");
    }
  }

  std::string next_of_last_line() {
    std::string text = last_line.items[last_line_index++];
    if (last_line_index == last_line.size) last_line_index = -1;
    return text;
  }

  Bits block_key(const Site& site) { return mix(mix(seed + attempt, &site - sites), site.block); }

  // Draws a number that keeps the site's relations to earlier values, where the bounds allow that.
  Int related(Site& site, Int min, Int max, Int rows, Int columns, Random& random) {
    const List<Relation>& relations = site.rule.relations;
    for (Int i = 0; i < relations.size; i++) {
      Int comparison = relations.items[i].comparison;
      Wide other = sites[relations.items[i].site].value, low = min, high = max;
      if (comparison == AT_MOST || comparison == LESS) high = other - (comparison == LESS);
      if (comparison == AT_LEAST || comparison == GREATER) low = other + (comparison == GREATER);
      if (low > max || high < min) {
        if (relations.items[i].required) refuse_record();
      } else {
        max = limit(high, min, max), min = limit(low, min, max);
      }
    }
    Int value = cell(site, min, max, rows, columns, random);
    for (Int i = 0; i < relations.size; i++) {
      if (relations.items[i].comparison == DIFFERENT &&
          value == sites[relations.items[i].site].value) {
        // The rule's cap gives way only if no other value is left.
        Int cap = limit(site.rule.max, min, max);
        value = value < cap ? random.between(value + 1, cap)
                            : limit(value > min ? Wide(value) - 1 : Wide(value) + 1, min, max);
      }
    }
    return value;
  }

  // Returns the value that a cell's place in its list or grid decides, or null if it is free.
  const Int* placed(const Site& site, Int index, Int rows, Int columns) {
    const Rule& rule = site.rule;
    Int row = index / columns, col = index % columns, cells = rows * columns;
    bool on_border = row == 0 || col == 0 || row == rows - 1 || col == columns - 1;
    bool in_region[REGIONS] = {index == 0, index == cells - 1, on_border, row == col};
    for (int region = 0; region < REGIONS; region++) {
      if (in_region[region] && rule.fixed[region].size) return rule.fixed[region].items;
    }
    if (rule.marks.size == 0 || cells == 0) return nullptr;
    bool inside = rule.fixed[BORDER].size && rows > 2 && columns > 2;
    Int place = inside ? permute((row - 1) * (columns - 2) + col - 1, (rows - 2) * (columns - 2),
                                 block_key(site))
                       : permute(index, cells, block_key(site));
    return place < rule.marks.size ? rule.marks.items + place : nullptr;
  }

  // Returns the random numbers that a cell shares with its mirror image.
  Random mirrored(const Site& site, Int row, Int col) {
    return Random(mix(mix(block_key(site), row < col ? row : col), row < col ? col : row));
  }

  Int cell(Site& site, Int min, Int max, Int rows, Int columns, Random& random) {
    const Rule& rule = site.rule;
    Int index = site.index, row = index / columns, col = index % columns, cells = rows * columns;
    if (const Int* value = placed(site, index, rows, columns)) return *value;
    if (rule.symmetric) random = mirrored(site, row, col);
    if (rule.distinct || rule.pick == ASCENDING || rule.pick == DESCENDING) {
      Bits key = mix(block_key(site), rule.per_row ? row : 0);
      Int value = rule.per_row ? ordered(site, col, columns, key, random)
                               : ordered(site, index, cells, key, random);
      bool is_learned = rule.distinct || rule.sorted;
      if (value >= min && value <= max && (retries == 0 || is_learned)) return value;
    }
    return unordered(rule, min, max, random);
  }

  // Draws item `index` of `items` values that are sorted, or distinct, or both.
  Int ordered(Site& site, Int index, Int items, Bits key, Random& random) {
    const Rule& rule = site.rule;
    Int max = limit(rule.max, site.min, site.max), min = limit(rule.min, site.min, max);
    if (rule.distinct) {
      max = limit(Wide(min) + items - 1, max, site.max);
      min = limit(Wide(max) - items + 1, site.min, min);
    }
    Int span = limit(Wide(max) - min + 1, 1, MAX_INT / 2);
    if (items == 0) items = limit(span, 1, 1 << 20);
    if (rule.pick != ASCENDING && rule.pick != DESCENDING) {
      if (rule.pick == HIGH || rule.pick == LOW) span = limit(items, 1, span);
      // A refused value moves to a part of the order that no other item uses.
      Int part = span < items ? 0 : retries % (span / items);
      Int offset = permute(index + part * items, span, key);
      return rule.pick == HIGH ? max - offset : min + offset;
    }
    Int from = Wide(span) * (index % items) / items, to = Wide(span) * (index % items + 1) / items;
    Int offset = random.between(from, to > from ? to - 1 : from);
    return rule.pick == ASCENDING ? min + offset : max - offset;
  }

  // After a refusal, values come from more and more ordinary places.
  Int unordered(const Rule& rule, Int min, Int max, Random& random) {
    max = limit(rule.max, min, max), min = limit(rule.min, min, max);
    Int tries = rule.symmetric ? 0 : retries + (rule.role == ITEM ? 0 : attempt);
    bool is_size = rule.role == SIZE;
    if (rule.pool.size && (rule.pick == POOL ? tries < 6 : tries > 2 && random.one_in(2))) {
      return limit(random.among(rule.pool), min, max);
    }
    if (tries > 0 && rule.pick == HIGH && (is_size || (rule.role == SCALAR && tries < 4))) {
      Int drop = tries < 8 ? tries : limit((Wide(max) - min) / 2, tries, MAX_INT);
      return random.between(limit(Wide(max) - drop, min, max), max);
    }
    if (tries > 2 && !is_size && random.one_in(2)) {
      max = min + ((Wide(max) - min) >> random.between(0, 40) % (tries * 2));
    }
    Int near = rule.role == ITEM && random.one_in(4) ? (Wide(max) - min) / 64 : 0;
    switch (tries > 0 ? UNIFORM : rule.pick) {
      case HIGH: return random.between(max - near, max);
      case LOW: return random.between(min, min + near);
      case MIDDLE: return min + (Wide(max) - min) / 2;
      case EXTREMES: return random.one_in(2) ? min : max;
      default: return random.between(min, max);
    }
  }

  Int parent_of(const Site& site, Int vertex) {
    if (site.rule.tree == PATH) return vertex - 1;
    if (site.rule.tree == STAR) return 0;
    return Random(mix(block_key(site), vertex)).between(0, vertex - 1);
  }

  // Draws both ends of an edge: first those of a spanning tree, and then each other pair once.
  Int draw_edge(Site& site, Int first_vertex, Int edges) {
    const Rule& rule = site.rule;
    Int n = limit(sites[rule.vertices].value, 1, 1 << 30), u = 0, v = 0;
    bool in_tree = rule.tree != NO_TREE && site.index < n - 1, second_round = false;
    if (in_tree) {
      // The order is random, unless too few edges follow for the whole tree.
      bool shuffled = rule.tree == RANDOM_TREE && edges >= n - 1 && rule.direction != FROM_ROOT;
      v = 1 + (shuffled ? permute(site.index, n - 1, block_key(site)) : site.index);
      u = parent_of(site, v);
    }
    for (Int pairs = n * (n - 1) / 2; !in_tree && n > 1;) {
      Int round = site.pairs / pairs, pair = permute(site.pairs++, pairs, block_key(site));
      if (rule.rounds && round >= rule.rounds) reply("REFUSED_HEADER");
      Int one = pair % n, other = (one + 1 + pair / n) % n;
      u = one < other ? one : other, v = one + other - u;
      second_round = round % 2 == 1;
      if (round > 0 || rule.tree == NO_TREE || parent_of(site, v) != u) break;
    }
    bool is_tree_edge = rule.tree != NO_TREE && v > 0 && parent_of(site, v) == u;
    bool flips = is_tree_edge ? second_round : mix(mix(seed, u), v) % 2 != second_round;
    if (rule.direction == UPWARD || rule.direction == FROM_ROOT) flips = false;
    if (rule.direction == DOWNWARD || rule.direction == TO_ROOT) flips = true;
    if (rule.tree == RANDOM_TREE && rule.direction != UPWARD && rule.direction != DOWNWARD) {
      u = u == 0 ? 0 : 1 + permute(u - 1, n - 1, seed);
      v = v == 0 ? 0 : 1 + permute(v - 1, n - 1, seed);
    }
    sites[rule.partner].has_pending = true;
    sites[rule.partner].pending = first_vertex + (flips ? u : v);
    return first_vertex + (flips ? v : u);
  }

  std::string draw_text(Site& site, Pattern& pattern, Random& random) {
    const Rule& rule = site.rule;
    if (rule.copies && sites[rule.copies].history) {
      std::vector<std::string>& earlier = *sites[rule.copies].history;
      return earlier[random.between(0, earlier.size() - 1)];
    }
    bool is_linked = rule.columns.site || rule.columns.offset;
    bool has_cells = rule.pool.size > 0;
    if (rule.words.size && rule.joining == UNJOINED && (!has_cells || (retries > 8 && !is_linked))) {
      return random.among(rule.words);
    }
    if (!has_cells && rule.joining == UNJOINED) {
      bool is_bounded = pattern.max_length < UNBOUNDED_LENGTH;
      return pattern.draw(limit(rule.max, 0, is_bounded ? max_bytes : 10), random);
    }
    Int max = limit(rule.max, pattern.min_length, pattern.max_length);
    Int min = limit(rule.min, pattern.min_length, max);
    if (retries + attempt > 2) min = pattern.min_length;
    Int length = is_linked ? count(rule.columns) : random.between(min, max);
    if (length > max_bytes) reply("TOO_LARGE");
    return rule.joining != UNJOINED ? join_words(rule, length, random)
                                    : draw_cells(site, length, is_linked, random);
  }

  // Joins examples for as long as they fit.
  static std::string join_words(const Rule& rule, size_t length, Random& random) {
    std::string text;
    for (int misses = 0; misses < 50;) {
      const std::string& word = random.among(rule.words);
      bool parted = rule.joining == WITH_BLANKS && !text.empty();
      if (word.empty() || text.size() + parted + word.size() > length) {
        misses++;
      } else {
        text.append(parted, ' ').append(word);
      }
    }
    return text.empty() ? random.among(rule.words) : text;
  }

  std::string draw_cells(Site& site, Int length, bool is_grid, Random& random) {
    Int rows = is_grid ? count(site.rule.rows) : 1, row = rows > 1 ? site.index : 0;
    const Rule& rule = site.rule;
    std::string text(length, ' ');
    for (Int col = 0; col < length; col++) {
      if (rule.symmetric) random = mirrored(site, row, col);
      const Int* code = placed(site, row * length + col, rows, length);
      const List<Int>& pool = col == 0 && rule.first_pool.size ? rule.first_pool : rule.pool;
      text[col] = static_cast<char>(code ? *code : random.among(pool));
    }
    return text;
  }
};

}  // namespace backwards
