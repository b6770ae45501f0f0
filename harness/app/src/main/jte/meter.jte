@param long value
@param long limit
<svg class="meter${value > limit ? " over" : ""}" aria-hidden="true"><rect height="100%" width="${Math.min(100, value * 100 / Math.max(1, limit))}%"></rect></svg>
