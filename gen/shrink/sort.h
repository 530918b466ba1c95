#pragma once

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace selfuzz::gen::shrink {

// A stable sort that works out each key once; some take a run of the model.
template <typename Item, typename Key>
void sort_by(std::vector<Item>& items, Key key) {
  std::vector<std::pair<std::decay_t<std::invoke_result_t<Key, Item&>>, size_t>> order;
  order.reserve(items.size());
  for (Item& item : items) order.emplace_back(std::invoke(key, item), order.size());
  std::sort(order.begin(), order.end());
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const auto& place : order) sorted.push_back(std::move(items[place.second]));
  items = std::move(sorted);
}

}  // namespace selfuzz::gen::shrink
