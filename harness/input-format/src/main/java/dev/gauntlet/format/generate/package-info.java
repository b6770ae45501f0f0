/** Draws and edits inputs. Users store seeds, so a change must keep the order of random draws. */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.format.generate;

import org.apiguardian.api.API;
